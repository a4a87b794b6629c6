/**
 * Turns a function of many inputs into a function of one. Calls that come while `run` is at work share its next run, so
 * a result is never older than its call. `run` gives a result for each input, in order.
 */
export function batched<Input, Output>(
  run: (inputs: Input[]) => Promise<Output[]>,
  maxSize = Infinity,
): (input: Input) => Promise<Output> {
  let previous: Promise<unknown> = Promise.resolve();
  let open: { inputs: Input[]; outputs: Promise<Output[]> } | undefined;

  return async (input) => {
    if (!open || open.inputs.length >= maxSize) {
      const inputs: Input[] = [];
      const outputs = previous.then(() => {
        if (open?.inputs === inputs) open = undefined;
        return run(inputs);
      });
      previous = outputs.catch(() => {});
      open = { inputs, outputs };
    }
    const index = open.inputs.push(input) - 1;
    return (await open.outputs)[index]!;
  };
}
