"""Players keep deal numbers. If a test here fails, mend the code, never the expected value."""

import hashlib
from itertools import islice

import pytest

from game.rules.cards import format_deck
from game.rules.deals import deck_of, parse_deal_number, splitmix64
from game.rules.errors import MalformedError

# From a second implementation of the algorithm in docs/records.md.
PINNED = {
    1: "7D 9C 4D 8H 8D 5S JD 6D 9S JC 5D KD 3C 2D JH 5H 7H 4H 2C AD 6S KC KH TH TS JS "
    "TD 8S QC 4S 6C 7C AS 5C AH KS 6H QS QH QD 9D 3D 3S AC 4C 2H 8C TC 3H 2S 9H 7S",
    42: "7C 3H KC AS 2S AC AH KD TD 5C 8S JH 2H 4S 6H 5D 2D 5S 6D AD 7D 2C 8H 8C 4D 7H "
    "KS TS 4H 3D TH JS 4C 6S 7S 3S 8D QD 9S KH 5H 6C QS 9D JD QC 3C 9H QH 9C JC TC",
    2**31 - 1: "8S TS 4D KD JD QH 2H 3D 5S 9H 9S 4C QC KS 6C JC KH AH TD 2D 8H 7H TH 7C 2C 9C "
    "7S TC 3S 8D 3C 2S QS 6S 5H JS 5C AS 3H 7D 8C JH 9D AC 5D QD AD 4S 4H 6D KC 6H",
}


def test_splitmix64_gives_its_published_values():
    assert next(splitmix64(0)) == 0xE220A8397B1DCDAF
    assert list(islice(splitmix64(1234567), 5)) == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


@pytest.mark.parametrize("deal", PINNED)
def test_a_deal_keeps_its_deck(deal):
    assert format_deck(deck_of(deal)) == PINNED[deal]


def test_the_first_thousand_deals_never_change():
    digest = hashlib.sha256(b"".join(bytes(deck_of(deal)) for deal in range(1, 1001)))
    assert digest.hexdigest() == "f6bdea472c8ab92bc4be305fe7b1c983987086e213c74e961cdf47bda968c57b"


def test_neighbouring_numbers_put_every_card_in_every_place():
    places = {pair for deal in range(1, 1001) for pair in enumerate(deck_of(deal))}
    assert len(places) == 52 * 52


@pytest.mark.parametrize("value", [42, "42", " 42\n", "0042"])
def test_a_deal_number_is_read_as_typed(value):
    assert parse_deal_number(value) == 42


@pytest.mark.parametrize(
    "value",
    [0, -1, 2**31, True, 1.5, None, "", "4 2", "4_2", "²", "٤٢", pytest.param("9" * 5000, id="9…")],
)
def test_anything_else_is_refused_with_the_range(value):
    with pytest.raises(MalformedError, match="from 1 to 2147483647"):
        parse_deal_number(value)
