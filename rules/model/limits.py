"""The limits that hold in every system, set above what real tables need."""

COMBATANTS = 200
SAVED_NPCS = 5000  # of one user. The largest public bestiaries have about 4,000.
TIMERS = 50
EFFECTS = 20  # on one combatant
SEATS = 500  # people who have taken part in one fight
USED_POSTS = 50  # the latest that ended a turn, which can't end another
NAME = 40
TITLE = 100
NOTE = 2000
TEXT = 500  # any other piece of free text
WORDS = 200  # an action, a plan, options or a dice expression
STATS = 500
FACES = 1000  # characters of typed dice
MACROS = 30  # of one combatant
MACRO = 100  # characters after its name
MACRO_LIST = 6000  # characters
ATTACKS_AT_ONCE = 50  # attackers times targets
OPEN_ATTACKS = 100
NUMBER = 999
HIT_POINTS = 9999
SCORE = 10 * NUMBER
ROLLS = 10  # in one command or note
DICE = 200
SIDES = 1000
