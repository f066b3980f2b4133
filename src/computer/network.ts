/** A neural network with one hidden layer of rectified units. */
export class Network {
  /** For each unit, a weight for each input and then for each output. */
  readonly weights: Float64Array;
  readonly outputs: Float64Array;

  constructor(tenths: ArrayLike<number>, outputs: number) {
    this.weights = Float64Array.from(tenths, (weight) => weight / 10);
    this.outputs = new Float64Array(outputs);
  }

  /** The answer is overwritten by the next. */
  run(inputs: Float64Array): Float64Array {
    const { weights, outputs } = this;
    for (let output = 0; output < outputs.length; output++) outputs[output] = 0;
    for (let at = 0; at < weights.length; at += outputs.length) {
      let unit = 0;
      for (let input = 0; input < inputs.length; input++) unit += inputs[input] * weights[at++];
      for (let output = 0; unit > 0 && output < outputs.length; output++) {
        outputs[output] += unit * weights[at + output];
      }
    }
    return outputs;
  }
}

/** Turns the logarithm of odds into a chance. */
export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));
