/// What a `ChangeDetector` remembers of one plane: some lines of each tile, in two states.
final class PlaneMemory {
  private let columns: Int
  private let rows: Int
  private let tileWidth: Int
  private let tileHeight: Int
  private let lineStep: Int
  /// Whole lines, with each tile as it was when it last changed.
  private let latest: UnsafeMutablePointer<UInt8>
  /// Tile after tile, each as it was when it last changed shape.
  private let shapes: UnsafeMutablePointer<UInt8>
  /// The tile that was taken in last, laid out as in `shapes`, and how many samples it has.
  private let taken: UnsafeMutablePointer<UInt8>
  private var takenCount: Int = 0
  private let columnSums: UnsafeMutablePointer<UInt16>

  private var lineBytes: Int { columns * tileWidth }
  private var tileBytes: Int { tileWidth * tileHeight / lineStep }

  init(columns: Int, rows: Int, tileWidth: Int, tileHeight: Int, linesPerTile: Int) {
    (self.columns, self.rows, self.tileWidth, self.tileHeight) = (columns, rows, tileWidth, tileHeight)
    lineStep = max(tileHeight / linesPerTile, 1)
    let bytes: Int = columns * rows * tileWidth * tileHeight / lineStep
    (latest, shapes) = (.allocate(capacity: bytes), .allocate(capacity: bytes))
    latest.initialize(repeating: 0, count: bytes)
    shapes.initialize(repeating: 0, count: bytes)
    taken = .allocate(capacity: tileWidth * tileHeight)
    columnSums = .allocate(capacity: columns * tileWidth)
  }

  deinit {
    for pointer in [latest, shapes, taken] { pointer.deallocate() }
    columnSums.deallocate()
  }

  /// Adds to each tile's entry the sum of its samples' differences beyond `noiseLevels`.
  func addExcess(of plane: Plane, beyond noiseLevels: UInt8, to excess: inout [Int]) {
    for row in 0..<rows {
      columnSums.initialize(repeating: 0, count: lineBytes)
      plane.warm(rows: lines(inRow: row, of: plane))

      for y in lines(inRow: row, of: plane) {
        addDifferences(
          plane.row(y), latest + y / lineStep * lineBytes, beyond: noiseLevels, to: columnSums,
          count: plane.width)
      }
      guard sum(columnSums, count: lineBytes) > 0 else { continue }
      for column in 0..<columns {
        excess[row * columns + column] += Int(sum(columnSums + column * tileWidth, count: tileWidth))
      }
    }
  }

  /// Remembers a tile. Returns the variance of its last shape, their covariance, and its own variance.
  func takeIn(tile: Int, of plane: Plane) -> SIMD3<Float> {
    let left: Int = tile % columns * tileWidth
    let width: Int = min(tileWidth, plane.width - left)
    takenCount = 0
    for y in lines(inRow: tile / columns, of: plane) {
      copy(
        plane.row(y) + left, to: latest + y / lineStep * lineBytes + left, and: taken + takenCount,
        count: width)
      takenCount += width
    }
    return takenCount > 0 ? covariances(shapes + tile * tileBytes, taken, count: takenCount) : .zero
  }

  /// Makes the tile that was taken in last its shape.
  func keepShape(of tile: Int) {
    (shapes + tile * tileBytes).update(from: taken, count: takenCount)
  }

  private func lines(inRow row: Int, of plane: Plane) -> StrideTo<Int> {
    stride(from: row * tileHeight, to: min((row + 1) * tileHeight, plane.height), by: lineStep)
  }
}

@inline(never)
private func addDifferences(
  _ new: UnsafePointer<UInt8>, _ old: UnsafePointer<UInt8>, beyond noise: UInt8,
  to sums: UnsafeMutablePointer<UInt16>, count: Int
) {
  for x in 0..<count {
    let difference: UInt8 = max(new[x], old[x]) &- min(new[x], old[x])
    sums[x] &+= UInt16(max(difference, noise) &- noise)
  }
}

@inline(__always)
private func sum(_ values: UnsafePointer<UInt16>, count: Int) -> UInt32 {
  var total: UInt32 = 0
  for index in 0..<count { total &+= UInt32(values[index]) }
  return total
}

/// Words of a known length compile to single moves, where a call to copy so few bytes would cost more.
@inline(__always)
private func copy(
  _ source: UnsafeRawPointer, to first: UnsafeMutableRawPointer, and second: UnsafeMutableRawPointer,
  count: Int
) {
  guard count % 8 == 0 else {
    first.copyMemory(from: source, byteCount: count)
    second.copyMemory(from: source, byteCount: count)
    return
  }
  for index in 0..<count / 8 {
    let word: UInt64 = source.loadUnaligned(fromByteOffset: 8 &* index, as: UInt64.self)
    first.storeBytes(of: word, toByteOffset: 8 &* index, as: UInt64.self)
    second.storeBytes(of: word, toByteOffset: 8 &* index, as: UInt64.self)
  }
}

/// The variance of `old`, the covariance, and the variance of `new`.
@inline(never)
private func covariances(_ old: UnsafePointer<UInt8>, _ new: UnsafePointer<UInt8>, count: Int) -> SIMD3<Float>
{
  var (oldSum, newSum): (Int32, Int32) = (0, 0)
  var (oldSquares, products, newSquares): (Int32, Int32, Int32) = (0, 0, 0)
  for index in 0..<count {
    let (before, after): (Int32, Int32) = (Int32(old[index]), Int32(new[index]))
    oldSum &+= before
    newSum &+= after
    oldSquares &+= before &* before
    products &+= before &* after
    newSquares &+= after &* after
  }
  func centred(_ sum: Int32, _ first: Int32, _ second: Int32) -> Float {
    Float(Int(sum) * count - Int(first) * Int(second)) / Float(count * count)
  }
  return SIMD3(
    centred(oldSquares, oldSum, oldSum), centred(products, oldSum, newSum),
    centred(newSquares, newSum, newSum))
}
