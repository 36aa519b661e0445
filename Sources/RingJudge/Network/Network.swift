import CKernels
import Foundation
import RingImaging

/// The small convolutional network that reads a flight's map. `training/train.py` is its twin, and fits its weights.
package struct Network: Sendable {
  package struct Output: Sendable {
    /// One logit for each of `Reading.classes`, and then one for "no flight".
    package let classes: [Float]
    /// For each cell of the map and each of its peaks: the log odds that the peak is the small rest's object, and
    /// that it is the large one's.
    package let objects: Matrix
  }

  package static let trained = Network(
    members: packedWeights.map { layers(shapes: layerShapes, weights: $0) })

  private static let foldCount: Int = 2

  /// They were trained without each fold of the apps in turn, and their outputs are averaged. One is an input layer, four layers
  /// for each block, the objects' head, and two for the classes' head.
  private let members: [[Layer]]

  /// The members that have seen no flight of this fold's apps. What is fitted on their outputs then holds for new apps.
  package func members(blindTo fold: Int) -> Network {
    Network(
      members: members.indices.filter { $0 % Self.foldCount == fold % Self.foldCount }.map { members[$0] })
  }

  package func read(_ map: FlightMap) -> Output {
    let outputs: [Output] = members.map { Self.read(map, with: $0) }
    func mean(_ values: (Output) -> [Float]) -> [Float] {
      outputs.dropFirst().reduce(values(outputs[0])) { zip($0, values($1)).map(+) }.map {
        $0 / Float(outputs.count)
      }
    }
    return Output(
      classes: mean(\.classes),
      objects: Matrix(values: mean(\.objects.values), width: outputs[0].objects.width))
  }

  /// - Parameter weights: In Base64, each layer's weights and then its biases, as 32-bit floats with the lower half
  ///   cut off.
  private static func layers(shapes: [(inputs: Int, outputs: Int)], weights: String) -> [Layer] {
    let bytes = [UInt8](Data(base64Encoded: weights, options: .ignoreUnknownCharacters) ?? Data())
    var start: Int = 0
    func take(_ count: Int) -> [Float] {
      defer { start += count }
      return (start..<start + count).map {
        Float(bitPattern: UInt32(bytes[2 * $0]) << 16 | UInt32(bytes[2 * $0 + 1]) << 24)
      }
    }
    return shapes.map { Layer(weights: take($0.inputs * $0.outputs), biases: take($0.outputs)) }
  }

  private static func read(_ map: FlightMap, with layers: [Layer]) -> Output {
    let (frameCount, sizeCount): (Int, Int) = (map.peaks.count, map.sizeCount)
    var state: Matrix = layers[0].apply(to: Matrix(values: map.values, width: map.channelCount)).rectified
    for (block, first) in stride(from: 1, to: layers.count - 3, by: 4).enumerated() {
      // Each cell sees its neighbours, the best of its frame and the best of its size.
      let steps: [Int] = [-1, 0, 1]
      let cells: [SIMD2<Int>] = steps.flatMap { row in steps.map { SIMD2($0 * (block + 1), row) } }
      var sum: Matrix = layers[first].apply(to: state.neighbours(at: cells, columns: sizeCount))
      let ofFrames: Matrix = layers[first + 1].apply(
        to: state.maxima(count: frameCount) { $0 / sizeCount }.neighbours(
          at: steps.map { SIMD2(0, $0) }, columns: 1))
      let ofSizes: Matrix = layers[first + 2].apply(
        to: state.maxima(count: sizeCount) { $0 % sizeCount }.neighbours(
          at: steps.map { SIMD2(0, $0) }, columns: 1))
      sum.add(ofFrames) { $0 / sizeCount }
      sum.add(ofSizes) { $0 % sizeCount }
      state.add(layers[first + 3].apply(to: sum.rectified)) { $0 }
    }
    let ofSizes: Matrix = state.maxima(count: sizeCount) { $0 % sizeCount }
    let ofFrames: Matrix = state.maxima(count: frameCount) { $0 / sizeCount }
    let pooled: [Float] = ofSizes.folded(by: max) + ofSizes.folded(by: min) + ofSizes.means + ofFrames.means
    let hidden: Matrix = layers[layers.count - 2].apply(to: Matrix(values: pooled, width: pooled.count))
      .rectified
    return Output(
      classes: layers[layers.count - 1].apply(to: hidden).values,
      objects: layers[layers.count - 3].apply(to: state))
  }
}

/// A weighted sum of each row's numbers for every output. There are a multiple of eight outputs.
private struct Layer: Sendable {
  /// Input after input.
  let weights: [Float]
  let biases: [Float]

  func apply(to input: Matrix) -> Matrix {
    precondition(input.width * biases.count == weights.count, "the map has changed; run `make train`")
    var values = [Float](repeating: 0, count: input.rowCount * biases.count)
    kernels.weighRows(input.values, input.rowCount, input.width, weights, biases, biases.count, &values)
    return Matrix(values: values, width: biases.count)
  }
}
