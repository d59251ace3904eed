import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Has the browser's own Print command print this in place of the screen. Null leaves the screen to be printed. */
export function usePrintout(page: JSX.Element | null): void {
  const latest = useRef(page);
  latest.current = page;
  useLayoutEffect(() => {
    const host = Object.assign(document.createElement('div'), { className: 'printout' });
    // The browser takes its copy as soon as this returns, so it cannot wait for the app's next render.
    const lay = (): void => {
      if (latest.current) render(latest.current, document.body.appendChild(host));
    };
    const clear = (): void => {
      render(null, host);
      host.remove();
    };
    addEventListener('beforeprint', lay);
    addEventListener('afterprint', clear);
    return () => {
      removeEventListener('beforeprint', lay);
      removeEventListener('afterprint', clear);
      clear();
    };
  }, []);
}
