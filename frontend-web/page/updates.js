// Keeps the page for use offline, and moves it on to a new version when that disturbs nobody.

/** A page that stays open looks for a new version when it is shown, at most this often. */
const LOOK_AGAIN_MS = 60_000;

/** @param {() => Promise<boolean>} isResumable Whether the game would come back just as it is. */
export async function followVersions(isResumable) {
  const workers = navigator.serviceWorker;
  let hasWorker = Boolean(workers.controller);
  let [isOutdated, isTouched] = [false, false];

  async function renew() {
    if (isOutdated && (await isResumable()) && (document.hidden || !isTouched)) location.reload();
  }

  for (const type of ["pointerdown", "keydown", "click", "gamepadconnected"]) {
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  }
  workers.addEventListener("controllerchange", () => {
    // The first worker holds the very version that is running.
    isOutdated = hasWorker;
    hasWorker = true;
    void renew();
  });
  const registration = await workers.register("worker.js");
  let lookedMs = -Infinity;
  function look() {
    if (Date.now() - lookedMs < LOOK_AGAIN_MS) return;
    lookedMs = Date.now();
    // It fails while offline.
    registration.update().catch(() => {});
  }
  look();
  document.addEventListener("visibilitychange", () => (document.hidden ? renew() : look()));
}
