/// Compares each 4:4:4 picture, tile by tile, with that tile as it was when it last changed.
///
/// Comparing with the previous picture instead would never notice a slow drift.
package final class ChangeDetector {
  package struct Limits: Sendable {
    /// A tile has changed when its samples' differences beyond `noiseLevels` add up to `leastExcess`.
    var noiseLevels: UInt8
    var leastExcess: Int
    /// It has changed shape when no change of shade explains it to within this variance, in levels squared,
    /// plus `unexplainedShare` of its own. Or when its contrast has changed by more than `mostGain` times.
    var noiseVariance: Float
    var unexplainedShare: Float
    var mostGain: Float

    package init(
      noiseLevels: UInt8, leastExcess: Int, noiseVariance: Float, unexplainedShare: Float, mostGain: Float
    ) {
      self.noiseLevels = noiseLevels
      self.leastExcess = leastExcess
      self.noiseVariance = noiseVariance
      self.unexplainedShare = unexplainedShare
      self.mostGain = mostGain
    }
  }

  private static let side: Int = ChangeMap.tilePx
  private static let tileBytes: Int = 3 * side * side

  private let width: Int
  private let height: Int
  private let columns: Int
  private let rows: Int
  private let limits: Limits
  /// The three planes, with each tile as it was when it last changed.
  private var reference: [UInt8]
  /// Tile after tile, each as it was when it last changed shape.
  private var shapes: [UInt8]
  private var columnExcess: [UInt16]
  private var isFirstPicture: Bool = true

  package init(width: Int, height: Int, limits: Limits) {
    (self.width, self.height, self.limits) = (width, height, limits)
    (columns, rows) = ((width + Self.side - 1) / Self.side, (height + Self.side - 1) / Self.side)
    reference = [UInt8](repeating: 0, count: 3 * width * height)
    shapes = [UInt8](repeating: 0, count: columns * rows * Self.tileBytes)
    columnExcess = [UInt16](repeating: 0, count: width)
  }

  package func changes(in picture: Picture) -> ChangeMap {
    let side: Int = Self.side
    var map: ChangeMap = ChangeMap(
      columns: columns, rows: rows, tiles: Array(repeating: .none, count: columns * rows))
    let planes: [Plane] = [picture.luma, picture.cb, picture.cr]
    for row in 0..<rows {
      let lines: Range<Int> = row * side..<min((row + 1) * side, height)
      sumExcess(of: planes, lines: lines)
      for column in 0..<columns {
        let span: Range<Int> = column * side..<min((column + 1) * side, width)
        guard isFirstPicture || span.reduce(0, { $0 &+ Int(columnExcess[$1]) }) >= limits.leastExcess else {
          continue
        }
        map.tiles[row * columns + column] = takeIn(
          planes, tile: row * columns + column, lines: lines, span: span)
      }
    }
    isFirstPicture = false
    return map
  }

  private func sumExcess(of planes: [Plane], lines: Range<Int>) {
    columnExcess.withUnsafeMutableBufferPointer { sums in
      reference.withUnsafeBufferPointer { old in
        guard let sums = sums.baseAddress, let old = old.baseAddress else { return }
        sums.update(repeating: 0, count: width)
        for (index, plane) in planes.enumerated() {
          for y in lines {
            addExcess(
              plane.row(y), old + (index * height + y) * width, limits.noiseLevels, to: sums, count: width)
          }
        }
      }
    }
  }

  /// Remembers a tile that has changed, and tells how it did.
  private func takeIn(_ planes: [Plane], tile: Int, lines: Range<Int>, span: Range<Int>) -> ChangeMap.Change {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: Self.tileBytes) { scratch in
      reference.withUnsafeMutableBufferPointer { old in
        shapes.withUnsafeMutableBufferPointer { shapes in
          guard let new = scratch.baseAddress, let old = old.baseAddress, let shapes = shapes.baseAddress
          else { return .shape }
          var packed: UnsafeMutablePointer<UInt8> = new
          for (index, plane) in planes.enumerated() {
            for y in lines {
              let line: UnsafePointer<UInt8> = plane.row(y) + span.lowerBound
              copyLine(line, to: old + (index * height + y) * width + span.lowerBound, count: span.count)
              copyLine(line, to: packed, count: span.count)
              packed += span.count
            }
          }
          let (shape, area): (UnsafeMutablePointer<UInt8>, Int) = (
            shapes + tile * Self.tileBytes, lines.count * span.count
          )
          guard isFirstPicture || !isShade(new, of: shape, area: area) else { return .shade }
          shape.update(from: new, count: 3 * area)
          return .shape
        }
      }
    }
  }

  /// Blending with one colour multiplies every plane's differences from its mean by one gain.
  private func isShade(_ new: UnsafePointer<UInt8>, of old: UnsafePointer<UInt8>, area: Int) -> Bool {
    let moments: SIMD3<Float> = (0..<3).reduce(.zero) {
      $0 + covariances(old + $1 * area, new + $1 * area, count: area)
    }
    let (before, shared, after): (Float, Float, Float) = (moments.x, moments.y, moments.z)
    guard max(before, after) > limits.noiseVariance else { return true }
    let gain: Float = min(max(shared / max(before, 1e-3), 1 / limits.mostGain), limits.mostGain)
    let unexplained: Float = after - 2 * gain * shared + gain * gain * before
    return unexplained <= limits.noiseVariance + limits.unexplainedShare * after
  }
}

@inline(__always)
private func copyLine(_ line: UnsafePointer<UInt8>, to output: UnsafeMutablePointer<UInt8>, count: Int) {
  // A length that is known here compiles to one move in place of a call.
  if count == ChangeMap.tilePx {
    UnsafeMutableRawPointer(output).storeBytes(
      of: UnsafeRawPointer(line).loadUnaligned(as: SIMD16<UInt8>.self), as: SIMD16<UInt8>.self)
  } else {
    output.update(from: line, count: count)
  }
}

/// The variance of `old`, the covariance, and the variance of `new`.
@inline(never)
private func covariances(_ old: UnsafePointer<UInt8>, _ new: UnsafePointer<UInt8>, count: Int) -> SIMD3<Float>
{
  var (oldSum, newSum): (UInt16, UInt16) = (0, 0)
  var (oldSquares, products, newSquares): (Int32, Int32, Int32) = (0, 0, 0)
  for index in 0..<count {
    oldSum &+= UInt16(old[index])
    newSum &+= UInt16(new[index])
    let (before, after): (Int32, Int32) = (Int32(old[index]), Int32(new[index]))
    oldSquares &+= before &* before
    products &+= before &* after
    newSquares &+= after &* after
  }
  func centred(_ sum: Int32, _ first: UInt16, _ second: UInt16) -> Float {
    Float(Int(sum) * count - Int(first) * Int(second)) / Float(count * count)
  }
  return SIMD3(
    centred(oldSquares, oldSum, oldSum), centred(products, oldSum, newSum),
    centred(newSquares, newSum, newSum))
}

@inline(never)
private func addExcess(
  _ new: UnsafePointer<UInt8>, _ old: UnsafePointer<UInt8>, _ noise: UInt8,
  to sums: UnsafeMutablePointer<UInt16>, count: Int
) {
  for x in 0..<count {
    let difference: UInt8 = max(new[x], old[x]) &- min(new[x], old[x])
    sums[x] &+= UInt16(max(difference, noise) &- noise)
  }
}
