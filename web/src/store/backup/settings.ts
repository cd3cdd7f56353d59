import { Refusal } from '../../wire/refusal';

const PREFIX = 'igroteka.';
/** Player keys are a server's secrets, and a draft may be long finished by the time that a backup is restored. */
const NOT_SETTINGS = /^igroteka\.(player$|player[.-]|former-player$|draft\.)/;

const isSetting = (name: string) => name.startsWith(PREFIX) && !NOT_SETTINGS.test(name);

export function storedSettings(): Record<string, string> {
  return Object.fromEntries(Object.entries<string>(localStorage).filter(([name]) => isSetting(name)));
}

/** Fills in the settings that nobody has chosen in this browser, and says how many those were. */
export function restoreSettings(settings: Record<string, string>): number {
  const missing = Object.entries(settings).filter(([name]) => isSetting(name) && localStorage.getItem(name) === null);
  for (const [key, value] of missing) {
    try {
      localStorage.setItem(key, value);
    } catch (error) {
      throw new Refusal('storage-full', String(error));
    }
    // The browser tells the other tabs, but not this one.
    dispatchEvent(new StorageEvent('storage', { key }));
  }
  return missing.length;
}
