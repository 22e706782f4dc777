/** Gives a function that runs each job after the last has ended, however it ended. */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(job: () => Promise<Result> | Result): Promise<Result> => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}
