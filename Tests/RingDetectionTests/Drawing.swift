import Foundation
import RingGeometry
import RingImaging
import Testing

@testable import RingDetection

/// Shapes on a page, anti-aliased, in the order in which they are added.
struct Drawing {
  typealias Fill = (_ x: Double, _ y: Double) -> SIMD3<Double>

  var width = 240
  var height = 320
  var page: Fill = grey(235)
  var layers: [(pose: Pose, fill: Fill, opacity: Double, blurPx: Double)] = []

  func adding(_ poses: Pose..., fill: @escaping Fill = photo(1), opacity: Double = 1, blurPx: Double = 1)
    -> Drawing
  {
    var drawing = self
    drawing.layers += poses.map { ($0, fill, opacity, blurPx) }
    return drawing
  }

  var pyramid: Pyramid {
    let colours = (0..<width * height).map { index in
      let point = SIMD2(Double(index % width) + 0.5, Double(index / width) + 0.5)
      return layers.reduce(page(point.x, point.y)) { under, layer in
        let cover = (0.5 - layer.pose.signedDistance(to: point) / layer.blurPx).clampedToUnit * layer.opacity
        return cover > 0 ? under + (layer.fill(point.x, point.y) - under) * cover : under
      }
    }
    let pool = PicturePool()
    let frame = pool.picture(width: width, height: height) { plane, samples in
      for index in colours.indices { samples[index] = UInt8(colours[index][plane].rounded()) }
    }
    return Pyramid(of: frame, pool: pool)
  }

  /// Without the screen, which comes first.
  var boxes: [Detection] { Array(BoxDetector().boxes(in: pyramid).dropFirst()) }
}

func grey(_ luma: Double) -> Drawing.Fill { { _, _ in SIMD3(luma, 128, 128) } }

func photo(_ seed: Double) -> Drawing.Fill {
  { x, y in
    let detail = sin(0.31 * x + 0.23 * y + seed) * sin(0.19 * x - 0.37 * y)
    return SIMD3(
      110 + 45 * sin(0.05 * x + 0.03 * y + 2 * seed) + 20 * detail, 128 + 25 * sin(0.04 * y + seed),
      140 + 10 * detail)
  }
}

func box(_ left: Double, _ top: Double, _ right: Double, _ bottom: Double, radius: Double = 0) -> Pose {
  Pose(
    x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top,
    cornerRadius: radius)
}

func expect(
  _ found: [Detection], toHold poses: [Pose], withinPx: Double = 2.5,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  for pose in poses {
    #expect(
      found.contains { $0.pose.offsetPx(from: pose) <= withinPx }, "\(pose) in \(found.map(\.pose))",
      sourceLocation: sourceLocation)
  }
}
