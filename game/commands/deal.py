"""`klondike deal N`"""

import argparse

from game.commands import Commands, deal_argument
from game.rules.cards import format_deck
from game.rules.deals import LAST_DEAL, deck_of


def register(commands: Commands) -> None:
    summary = "print the deck of a numbered deal"
    parser = commands.add_parser("deal", help=summary, description=summary)
    parser.add_argument("number", metavar="N", type=deal_argument, help=f"1 to {LAST_DEAL}")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    print(format_deck(deck_of(args.number)))
    return 0
