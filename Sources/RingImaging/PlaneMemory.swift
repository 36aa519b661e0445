import CKernels

/// What a `ChangeDetector` remembers of one plane: some lines of each tile, in two states.
final class PlaneMemory {
  /// Its `latest` holds whole lines, with each tile as it was when it last changed.
  private var tiles: KernelTiles
  private let tileBytes: Int
  /// Tile after tile, each as it was when it last changed shape.
  private let shapes: UnsafeMutablePointer<UInt8>
  /// The tile that was taken in last, laid out as in `shapes`.
  private let taken: UnsafeMutablePointer<UInt8>

  init(columns: Int, rows: Int, tileWidth: Int, tileHeight: Int, linesPerTile: Int) {
    func zeros(_ count: Int) -> UnsafeMutablePointer<UInt8> {
      let bytes: UnsafeMutablePointer<UInt8> = .allocate(capacity: count)
      bytes.initialize(repeating: 0, count: count)
      return bytes
    }
    let lineStep: Int = max(tileHeight / linesPerTile, 1)
    let (lineBytes, lineCount): (Int, Int) = (columns * tileWidth + Plane.slackBytes, tileHeight / lineStep)
    tiles = KernelTiles(
      columns: columns, width: tileWidth, height: tileHeight, lineStep: lineStep, lineBytes: lineBytes,
      latest: zeros(rows * lineCount * lineBytes))
    tileBytes = tileWidth * lineCount
    (shapes, taken) = (zeros(columns * rows * tileBytes), zeros(tileBytes))
  }

  deinit {
    for pointer in [tiles.latest, shapes, taken] { pointer.deallocate() }
  }

  /// Adds to each tile's entry the sum of its samples' differences beyond `noiseLevels`.
  func addExcess(of plane: Plane, beyond noiseLevels: UInt8, to excess: inout [Int32]) {
    kernels.addExcess(plane.forKernels, &tiles, noiseLevels, &excess)
  }

  /// Remembers a tile. Returns the variance of its last shape, their covariance, and its own variance.
  func takeIn(tile: Int, of plane: Plane) -> SIMD3<Float> {
    let (row, column): (Int, Int) = tile.quotientAndRemainder(dividingBy: tiles.columns)
    let sums: KernelTileSums = kernels.takeTile(
      plane.forKernels, &tiles, column, row, shapes + tile * tileBytes, taken)
    let count: Int = max(Int(sums.count), 1)
    func centred(_ sum: Int32, _ first: Int32, _ second: Int32) -> Float {
      Float(Int(sum) * count - Int(first) * Int(second)) / Float(count * count)
    }
    return SIMD3(
      centred(sums.oldSquares, sums.oldSum, sums.oldSum), centred(sums.products, sums.oldSum, sums.newSum),
      centred(sums.newSquares, sums.newSum, sums.newSum))
  }

  /// Makes the tile that was taken in last its shape.
  func keepShape(of tile: Int) {
    (shapes + tile * tileBytes).update(from: taken, count: tileBytes)
  }
}
