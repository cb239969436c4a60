"""Everything that speaks Discord. The bot loads this package as an extension.

Each module here is one Cog, and none imports another. What they share is in three packages, each of which imports only
from those after it: `answering` replies to people, `boards` delivers boards to channels, and `render` lays both out.
"""

import pkgutil

from bot.app.client import Splitsecond
from cogs.answering.errors import on_error
from cogs.answering.expiry import Expiry
from cogs.boards.announcer import Announcer


async def setup(bot: Splitsecond) -> None:
    expiry = Expiry()
    bot.tree.interaction_check = expiry.is_alive  # type: ignore[method-assign]
    bot.tree.error(on_error)
    await bot.add_cog(expiry)
    await bot.add_cog(Announcer(bot))
    for module in pkgutil.iter_modules(__path__, prefix=f"{__name__}."):
        if not module.ispkg:
            await bot.load_extension(module.name)
