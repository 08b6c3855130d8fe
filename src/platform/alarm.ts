// An object has one alarm. It may ring late, early or twice, so its handler only asks the record what is due.

/** Not awaited, so that it is committed together with the change that called for it. */
export function setAlarm(storage: DurableObjectStorage, time: number | null): void {
  void (time === null ? storage.deleteAlarm() : storage.setAlarm(time));
}

/** Brings the alarm forward to `time`, so that several jobs can share it. */
export async function wakeBy(storage: DurableObjectStorage, time: number | null): Promise<void> {
  if (time !== null && time < ((await storage.getAlarm()) ?? Infinity)) await storage.setAlarm(time);
}

/**
 * For an alarm that has left work undone: counts the failure, and gives how many there have been with no
 * progress, that of the request which first tried included. `work` must differ after any progress.
 */
export function countFailure({ kv }: DurableObjectStorage, work: string): number {
  const last = kv.get<{ work: string; failures: number }>("pending");
  const failures = (last?.work === work ? last.failures : 1) + 1;
  kv.put("pending", { work, failures });
  return failures;
}
