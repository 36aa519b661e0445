import CKernels
import RingImaging
import RingScenes
import Testing

struct PixelKernelTests {
  @Test(arguments: Build.allCases, [1, 15, 64, 131])
  func rgbIsLaidOverTheBackdropAndMixed(build: Build, count: Int) {
    var random = SeededRandom(seed: 6)
    for variant in 0..<8 {
      let format = KernelRGB(isRedFirst: variant & 1 > 0, ignoresAlpha: variant & 2 > 0, backdrop: 128)
      let pixels = (0..<4 * count).map {
        variant & 4 > 0 && $0 % 4 == 3 ? 255 : UInt8(random.integer(in: 0..<256))
      }
      let blank = [UInt8](repeating: 7, count: count + 1)
      var (luma, cb, cr) = (blank, blank, blank)
      build.kernels.convertRGB(pixels, count, format, &luma, &cb, &cr)
      let expected: [[UInt8]] = (0..<count).map { x in
        let alpha = format.ignoresAlpha ? 255 : Int(pixels[4 * x + 3])
        let rgb = (format.isRedFirst ? [0, 1, 2] : [2, 1, 0]).map {
          (Int(pixels[4 * x + $0]) * alpha + 128 * (255 - alpha) + 127) / 255
        }
        return [[66, 129, 25, 16], [-38, -74, 112, 128], [112, -94, -18, 128]].map { weights in
          UInt8(zip(weights, rgb + [256]).reduce(128) { $0 + $1.0 * $1.1 } / 256)
        }
      }
      #expect((0...count).map { [luma[$0], cb[$0], cr[$0]] } == expected + [[7, 7, 7]])
    }
  }

  @Test(arguments: Build.allCases, [8, 16, 32])
  func tilesAreComparedOnTheirLines(build: Build, side: Int) {
    let layout = TestPicture.Layout(width: 67, height: 35, isBottomUp: true)
    let (old, new) = (TestPicture.noise(layout, seed: 1), TestPicture.noise(layout, seed: 2))
    let (columns, rows) = (66 / side + 1, 34 / side + 1)
    let lineBytes = columns * side + Plane.slackBytes
    var latest = [UInt8](repeating: 0, count: rows * side / 4 * lineBytes)
    latest.withUnsafeMutableBufferPointer { latest in
      var tiles = KernelTiles(
        columns: columns, width: side, height: side, lineStep: 4, lineBytes: lineBytes,
        latest: latest.baseAddress!)
      for tile in 0..<columns * rows {
        build.kernels.takeTile(old.luma.forKernels, &tiles, tile % columns, tile / columns)
      }
      var excess = [Int32](repeating: 1, count: columns * rows)
      build.kernels.addExcess(new.luma.forKernels, &tiles, 9, &excess)
      for tile in excess.indices {
        let (left, top) = (tile % columns * side, tile / columns * side)
        let pairs = stride(from: top, to: min(top + side, 35), by: 4).flatMap { y in
          (left..<min(left + side, 67)).map { (old: Int32(old[0, $0, y]), new: Int32(new[0, $0, y])) }
        }
        #expect(excess[tile] == pairs.reduce(1) { $0 + max(abs($1.new - $1.old) - 9, 0) })
      }
    }
  }
}
