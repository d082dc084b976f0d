// What kind of browser this is, where no feature test can tell.

export const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

// An iPad calls itself a Mac.
export const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isInstalledOnIos = (): boolean => isIos() && isInstalled();

/** Inside a chat app or a scanner, whose storage may go when it closes. Not every such browser shows it. */
export function isInAppBrowser(): boolean {
  if (isInstalled()) return false;
  if (!isIos()) return navigator.userAgent.includes('; wv)');
  // Over plain http no browser has a service worker.
  return isSecureContext ? !('serviceWorker' in navigator) : !navigator.userAgent.includes('Safari/');
}

export const isSafariTab = (): boolean => isIos() && isSecureContext && !isInstalled() && !isInAppBrowser();
