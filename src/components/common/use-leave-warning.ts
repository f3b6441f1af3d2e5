import { useLayoutEffect } from 'preact/hooks';

/** Has the browser ask before the page is left, while leaving would lose work. */
export function useLeaveWarning(isAtRisk: boolean): void {
  useLayoutEffect(() => {
    if (!isAtRisk) return;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [isAtRisk]);
}
