import type { ComponentType } from 'preact';
import { HomePage } from '../home/HomePage';
import { lazy } from '../ui/lazy';

/** The first pattern that fits wins. A page reads its parameters with `useParams`. */
export const routes: Record<string, ComponentType> = {
  '/': HomePage,
  '/game/:id': lazy(async () => (await import('../play/GamePage')).GamePage),
  '/join/:id': lazy(async () => (await import('../join/JoinPage')).JoinPage),
  '/link/*?': lazy(async () => (await import('../play/links/OpenLinkPage')).OpenLinkPage),
  '/games': lazy(async () => (await import('../mygames/MyGamesPage')).MyGamesPage),
  '/players/:name': lazy(async () => (await import('../ratings/ProfilePage')).ProfilePage),
  '/leaders/:game?': lazy(async () => (await import('../ratings/LeadersPage')).LeadersPage),
  '/game/:id/analysis': lazy(async () => (await import('../analysis/AnalysisPage')).GameAnalysisPage),
  '/game/:id/review': lazy(async () => (await import('../analysis/AnalysisPage')).GameReviewPage),
  '/analysis': lazy(async () => (await import('../analysis/start/AnalysisHome')).AnalysisHome),
  '/analysis/imported': lazy(async () => (await import('../analysis/AnalysisPage')).ImportedPage),
  '/analysis/link': lazy(async () => (await import('../analysis/AnalysisPage')).LinkedAnalysisPage),
  '/analysis/new/:game': lazy(async () => (await import('../analysis/AnalysisPage')).NewAnalysisPage),
  '/analysis/:id': lazy(async () => (await import('../analysis/AnalysisPage')).SavedAnalysisPage),
  '/tournaments': lazy(async () => (await import('../tournaments/TournamentsPage')).TournamentsPage),
  '/tournaments/:id': lazy(async () => (await import('../tournaments/TournamentPage')).TournamentPage),
  '/tournaments/:id/wall': lazy(async () => (await import('../tournaments/wall/WallPage')).WallPage),
  '/editor/:game': lazy(async () => (await import('../editor/EditorPage')).EditorPage),
  '/rules/:game': lazy(async () => (await import('../rules/RulesPage')).RulesPage),
  '/learn/:game?': lazy(async () => (await import('../lessons/CoursePage')).CoursePage),
  '/learn/:game/:lesson': lazy(async () => (await import('../lessons/LessonPage')).LessonPage),
  '/puzzles': lazy(async () => (await import('../puzzles/PuzzlesPage')).PuzzlesPage),
  '/puzzles/:game/:puzzle?': lazy(async () => (await import('../puzzles/PuzzlePage')).PuzzlePage),
  '/settings': lazy(async () => (await import('../settings/SettingsPage')).SettingsPage),
  '/sign-in': lazy(async () => (await import('../accounts/EntryPages')).SignInPage),
  '/sign-up': lazy(async () => (await import('../accounts/EntryPages')).SignUpPage),
  '/recover': lazy(async () => (await import('../accounts/EntryPages')).RecoverPage),
  '/recovery-code': lazy(async () => (await import('../accounts/RecoveryCodePage')).RecoveryCodePage),
  '/account': lazy(async () => (await import('../accounts/AccountPage')).AccountPage),
  '/device': lazy(async () => (await import('../settings/devices/DevicePage')).DevicePage),
};
