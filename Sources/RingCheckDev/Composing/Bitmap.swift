import RingGeometry
import RingImaging

/// Y, Cb and Cr in levels, and an opacity from 0 to 1.
typealias Pixel = SIMD4<Float>

/// A picture to compose on.
struct Bitmap: Sendable {
  let width: Int
  let height: Int
  var pixels: [Pixel]

  var sizePx: SIMD2<Double> { SIMD2(Double(width), Double(height)) }
  var bounds: Pose { Pose(left: 0, top: 0, width: sizePx.x, height: sizePx.y) }

  init(width: Int, height: Int, filledWith colour: Pixel) {
    (self.width, self.height, pixels) = (width, height, Array(repeating: colour, count: width * height))
  }

  /// What `picture` shows in `rect`, at a size of its own.
  init(of rect: Pose, in picture: Pyramid, sizePx: SIMD2<Double>) {
    let cells: SIMD2<Int> = pointwiseMax(SIMD2<Int>(sizePx, rounding: .toNearestOrEven), SIMD2(2, 2))
    let patch = Patch(Grid(centrePx: rect.centre, sizePx: rect.size, cells: cells, margin: 0), of: picture)
    (width, height, pixels) = (cells.x, cells.y, (0..<patch.cellCount).map { Pixel(patch[$0], 1) })
  }

  /// The median of its outermost pixels, by luma.
  var borderColour: Pixel {
    let border: [Int] =
      (0..<width).flatMap { [$0, (height - 1) * width + $0] }
      + (0..<height).flatMap { [$0 * width, $0 * width + width - 1] }
    return border.map { pixels[$0] }.sorted { $0.x < $1.x }[border.count / 2]
  }

  func cropped(to area: Pose) -> Bitmap {
    var part = Bitmap(width: max(Int(area.width), 2), height: max(Int(area.height), 2), filledWith: .zero)
    part.paint(part.bounds) { x, y in
      colour(x: Float(x) + Float(area.sides.x) + 0.5, y: Float(y) + Float(area.sides.y) + 0.5).with(
        opacity: 1)
    }
    return part
  }

  var halved: Bitmap {
    var half = Bitmap(width: width / 2, height: height / 2, filledWith: .zero)
    for y in 0..<half.height {
      for x in 0..<half.width {
        let first: Int = 2 * (y * width + x)
        half.pixels[y * half.width + x] =
          (pixels[first] + pixels[first + 1] + pixels[first + width] + pixels[first + width + 1]) / 4
      }
    }
    return half
  }

  /// Interpolated, at a place in pixels from the top left corner. Beyond the edges, the last pixels repeat.
  @inline(__always) func colour(x: Float, y: Float) -> Pixel {
    let (x, y): (Float, Float) = (
      min(max(x - 0.5, 0), Float(width) - 1.001), min(max(y - 0.5, 0), Float(height) - 1.001)
    )
    let (column, row): (Int, Int) = (Int(x), Int(y))
    let (first, right): (Int, Float) = (row &* width &+ column, x - Float(column))
    let upper: Pixel = pixels[first] + (pixels[first &+ 1] - pixels[first]) * right
    let lower: Pixel = pixels[first &+ width] + (pixels[first &+ width &+ 1] - pixels[first &+ width]) * right
    return upper + (lower - upper) * (y - Float(row))
  }

  /// Blends `colour` over each pixel of `area`, by its fourth lane.
  @inline(__always) mutating func paint(_ area: Pose, colour: (_ x: Int, _ y: Int) -> Pixel) {
    let sides = SIMD4<Int>(area.sides, rounding: .toNearestOrEven)
    let rect: PixelRect = PixelRect(
      x: sides.x, y: sides.y, width: sides.z - sides.x, height: sides.w - sides.y
    )
    .clipped(toWidth: width, height: height)
    guard !rect.isEmpty else { return }
    let width: Int = width
    pixels.withUnsafeMutableBufferPointer { pixels in
      for y in rect.y..<rect.maxY {
        for x in rect.x..<rect.maxX {
          let own: Pixel = colour(x, y)
          let index: Int = y &* width &+ x
          pixels[index] += (Pixel(own.x, own.y, own.z, 1) - pixels[index]) * own.w
        }
      }
    }
  }

  mutating func fill(_ area: Pose, with colour: Pixel, opacity: Double = 1) {
    let own = Pixel(colour.x, colour.y, colour.z, Float(opacity))
    if opacity > 0 { paint(area) { _, _ in own } }
  }

  /// Draws an opaque picture into `area`, or into the part of it that lies in `clip`.
  mutating func draw(_ page: Bitmap, in area: Pose, clip: Pose? = nil, opacity: Double) {
    guard opacity > 0 else { return }
    let weights = Pixel(1, 1, 1, Float(opacity))
    let zoom = Float(page.sizePx.x / area.width)
    guard zoom != 1 else {
      let shift = SIMD2<Int>(area.sides.lowHalf, rounding: .toNearestOrEven)
      return paint(clip ?? area) { x, y in
        page.pixels[
          min(max(y &- shift.y, 0), page.height &- 1) &* page.width
            &+ min(max(x &- shift.x, 0), page.width &- 1)]
          * weights
      }
    }
    let (left, top): (Float, Float) = (Float(area.sides.x) - 0.5, Float(area.sides.y) - 0.5)
    paint(clip ?? area) { x, y in
      page.colour(x: (Float(x) - left) * zoom, y: (Float(y) - top) * zoom) * weights
    }
  }

  func picture(pool: PicturePool) -> Picture {
    pool.picture(width: width, height: height) { plane, output in
      pixels.withUnsafeBytes { bytes in
        let values: UnsafeBufferPointer<Float> = bytes.bindMemory(to: Float.self)
        // Beside 2^23 a float's lowest bits hold the rounded number, with none of the checks of a conversion.
        for index in 0..<pixels.count {
          output[index] = UInt8(
            clamping: Int32(
              truncatingIfNeeded: (values[4 &* index &+ plane] + 0x1.8p23).bitPattern
                &- Float(0x1.8p23).bitPattern))
        }
      }
    }
  }
}
