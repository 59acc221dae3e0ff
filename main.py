# /// script
# dependencies = ["pygame-ce"]
# ///
import asyncio

import pygame  # noqa: F401  (pygbag's loader looks for it in this file)

from game.app import main

asyncio.run(main())
