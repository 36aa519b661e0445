import CKernels

/// What a `ChangeDetector` remembers of one plane: some lines of each tile.
final class PlaneMemory {
  /// Its `latest` holds whole lines, with each tile as it was when it last changed.
  private var tiles: KernelTiles

  init(columns: Int, rows: Int, tileWidth: Int, tileHeight: Int, linesPerTile: Int) {
    let lineStep: Int = max(tileHeight / linesPerTile, 1)
    let (lineBytes, lineCount): (Int, Int) = (columns * tileWidth + Plane.slackBytes, tileHeight / lineStep)
    let latest: UnsafeMutablePointer<UInt8> = .allocate(capacity: rows * lineCount * lineBytes)
    latest.initialize(repeating: 0, count: rows * lineCount * lineBytes)
    tiles = KernelTiles(
      columns: columns, width: tileWidth, height: tileHeight, lineStep: lineStep, lineBytes: lineBytes,
      latest: latest)
  }

  deinit { tiles.latest.deallocate() }

  /// Adds to each tile's entry the sum of its samples' differences beyond `noiseLevels`.
  func addExcess(of plane: Plane, beyond noiseLevels: UInt8, to excess: inout [Int32]) {
    kernels.addExcess(plane.forKernels, &tiles, noiseLevels, &excess)
  }

  func takeIn(tile: Int, of plane: Plane) {
    kernels.takeTile(plane.forKernels, &tiles, tile % tiles.columns, tile / tiles.columns)
  }
}
