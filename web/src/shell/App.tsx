import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso';
import { useText } from '../i18n/language';
import { Announcer } from './announcer';
import { Broken, NotFound } from './Fallbacks';
import { Header } from './Header';
import { routes } from './routes';
import { shellWords } from './words';
import './shell.css';

function Pages({ onChange }: { onChange: () => void }) {
  const [failure, recover] = useErrorBoundary((error) => reportError(error)) as [unknown, () => void];
  useEffect(recover, [useLocation().path]);
  if (failure) return <Broken />;
  return (
    <Router onRouteChange={onChange}>
      {Object.entries(routes).map(([path, component]) => (
        <Route key={path} path={path} component={component} />
      ))}
      <Route default component={NotFound} />
    </Router>
  );
}

export function App() {
  const main = useRef<HTMLElement>(null);
  const focusMain = () => main.current?.focus({ preventScroll: true });
  return (
    <LocationProvider>
      <button type="button" class="skip-link button primary" onClick={focusMain}>
        {useText(shellWords).skip}
      </button>
      <Header />
      <main ref={main} tabIndex={-1}>
        <Pages onChange={focusMain} />
      </main>
      <Announcer />
    </LocationProvider>
  );
}
