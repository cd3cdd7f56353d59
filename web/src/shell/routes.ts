import type { ComponentType } from 'preact';
import { lazy } from 'preact-iso';
import { HomePage } from '../home/HomePage';
import { Broken } from './Fallbacks';

/** A page that is fetched when first opened. It reads its parameters with `useRoute`. */
const page = (load: () => Promise<ComponentType>): ComponentType => lazy(() => load().catch(() => Broken));

export const routes: Record<string, ComponentType> = {
  '/': HomePage,
  '/game/:id': page(async () => (await import('../play/GamePage')).GamePage),
  '/join/:id': page(async () => (await import('../join/JoinPage')).JoinPage),
  '/games': page(async () => (await import('../mygames/MyGamesPage')).MyGamesPage),
  '/game/:id/analysis': page(async () => (await import('../analysis/AnalysisPage')).GameAnalysisPage),
  '/game/:id/review': page(async () => (await import('../analysis/AnalysisPage')).GameReviewPage),
  '/analysis': page(async () => (await import('../analysis/start/AnalysisHome')).AnalysisHome),
  '/analysis/imported': page(async () => (await import('../analysis/AnalysisPage')).ImportedPage),
  '/analysis/new/:game': page(async () => (await import('../analysis/AnalysisPage')).NewAnalysisPage),
  '/analysis/:id': page(async () => (await import('../analysis/AnalysisPage')).SavedAnalysisPage),
  '/editor/:game': page(async () => (await import('../editor/EditorPage')).EditorPage),
  '/rules/:game': page(async () => (await import('../rules/RulesPage')).RulesPage),
  '/learn/:game?': page(async () => (await import('../learn/CoursePage')).CoursePage),
  '/learn/:game/:lesson': page(async () => (await import('../learn/LessonPage')).LessonPage),
  '/puzzles': page(async () => (await import('../puzzles/PuzzlesPage')).PuzzlesPage),
  '/puzzles/:game/:puzzle?': page(async () => (await import('../puzzles/PuzzlePage')).PuzzlePage),
  '/settings': page(async () => (await import('../settings/SettingsPage')).SettingsPage),
  '/device': page(async () => (await import('../settings/DevicePage')).DevicePage),
};
