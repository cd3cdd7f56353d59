import type { ComponentChildren } from 'preact';
import { Router as Wouter, type BaseLocationHook } from 'wouter-preact';
import { hrefOf, navigate, useAddress } from './navigation';

// Wouter's own hash location sends the query to the file host, keeps it from page to page and has no fragment.
const useLocation: BaseLocationHook = () => [useAddress().path, navigate];

export function Router({ children }: { children: ComponentChildren }) {
  return (
    <Wouter hook={useLocation} hrefs={hrefOf}>
      {children}
    </Wouter>
  );
}
