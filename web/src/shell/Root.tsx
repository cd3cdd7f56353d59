import { useAddress } from '../routing/navigation';
import { lazy } from '../ui/lazy';
import { App } from './App';

const EmbedPage = lazy(async () => (await import('../analysis/embed/EmbedPage')).EmbedPage);

/**
 * A frame gets the read-only board or nothing, so that no site can trick a player into pressing our buttons. A server
 * says so in a header too, but a file host cannot, and a frame's owner can change its address without a new request.
 */
export const isEmbedded = (): boolean => window.top !== window || useAddress().path.startsWith('/embed/');

export const Root = () => (isEmbedded() ? <EmbedPage /> : <App />);
