import CKernels
import RingScenes
import Testing

struct LayerKernelTests {
  /// Both builds must give the very bits of a plain loop.
  @Test(arguments: Build.allCases, [1, 6, 7, 20])
  func rowsAreWeighedInAFixedOrder(build: Build, rowCount: Int) {
    var random = SeededRandom(seed: rowCount)
    let (inputCount, outputCount) = (13, 24)
    func numbers(_ count: Int) -> [Float] { (0..<count).map { _ in Float(random.number(in: -2...2)) } }
    let (rows, weights, biases) = (
      numbers(rowCount * inputCount), numbers(inputCount * outputCount), numbers(outputCount)
    )
    var output = [Float](repeating: .nan, count: rowCount * outputCount)
    build.kernels.weighRows(rows, rowCount, inputCount, weights, biases, outputCount, &output)
    let expected = output.indices.map { index in
      (0..<inputCount).reduce(biases[index % outputCount]) {
        $0 + weights[$1 * outputCount + index % outputCount] * rows[index / outputCount * inputCount + $1]
      }
    }
    #expect(output == expected)
  }
}
