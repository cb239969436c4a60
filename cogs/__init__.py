"""Everything that speaks Discord. The bot loads this package as an extension."""

from bot.app.client import Splitsecond
from cogs.answering.errors import on_error
from cogs.boards.announcer import Announcer
from cogs.health import Health
from cogs.presses import Presses
from cogs.slash import COMMANDS
from cogs.upkeep import Upkeep


async def setup(bot: Splitsecond) -> None:
    bot.tree.error(on_error)
    for command in COMMANDS:
        bot.tree.add_command(command)
    for cog in (Announcer(bot), Presses(), Upkeep(bot)):
        await bot.add_cog(cog)
    if bot.settings.health_file:
        await bot.add_cog(Health(bot, bot.settings.health_file))
