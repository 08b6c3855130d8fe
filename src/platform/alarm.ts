/** Brings an object's one alarm forward to `time`, so that several jobs can share it. */
export async function wakeBy(storage: DurableObjectStorage, time: number | null): Promise<void> {
  if (time !== null && time < ((await storage.getAlarm()) ?? Infinity)) await storage.setAlarm(time);
}
