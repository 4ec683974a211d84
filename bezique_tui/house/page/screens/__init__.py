"""The screens of a served page, by the first word of their place."""

from ..screen import Screen, SeatScreen
from .home import HomeScreen
from .learn import LearnScreen, LessonScreen, PracticeScreen
from .links import InviteScreen, MoveScreen
from .matches import MatchesScreen, SheetScreen, TallyScreen
from .new_match import BotFormScreen, TableFormScreen
from .new_pad import PadFormScreen
from .pad import PadScreen
from .review import ReviewScreen, TryScreen
from .saved.backups import SavedScreen
from .saved.matches import AllMatchesScreen, MatchScreen
from .saved.players import PlayersScreen
from .settings import SettingsScreen
from .standings import StandingsScreen
from .table import TableScreen
from .waiting import AllWaitingScreen, WaitingScreen

SCREENS: dict[str, type[Screen | SeatScreen]] = {
    "": HomeScreen,
    "bot": BotFormScreen,
    "open-table": TableFormScreen,
    "waiting": WaitingScreen,
    "all-waiting": AllWaitingScreen,
    "table": TableScreen,
    "new-pad": PadFormScreen,
    "pad": PadScreen,
    "matches": MatchesScreen,
    "tally": TallyScreen,
    "sheet": SheetScreen,
    "standings": StandingsScreen,
    "settings": SettingsScreen,
    "invite": InviteScreen,
    "move": MoveScreen,
    "learn": LearnScreen,
    "lesson": LessonScreen,
    "practice": PracticeScreen,
    "review": ReviewScreen,
    "try": TryScreen,
    "saved": SavedScreen,
    "all-matches": AllMatchesScreen,
    "match": MatchScreen,
    "players": PlayersScreen,
}
