import Foundation
import RingImaging
import RingMotion

/// The part of a look that is kept for the whole recording.
struct LookSummary: Sendable {
  /// How well an outline follows the rectangle, from 0 to 1.
  let outline: Double
  /// The share of the rectangle and its margin that lies on the screen.
  let visibleShare: Double
  /// Whether the rectangle holds no edge at all.
  let isBlank: Bool
  /// How many more edges there are inside the rectangle than just round it, from -1 to 1.
  let isolation: Double
  fileprivate let picture: Thumbnail

  /// From 0 to 1: how nearly the rectangle alone shows the same at another time.
  func identity(with other: LookSummary) -> Double { max(picture.concordance(with: other.picture), 0) }
}

/// What a rest's rectangle holds while the screen is still there.
final class Look: Sendable {
  /// A thumbnail may show the middle of its picture enlarged by up to about this much.
  private static let zooms: [Double] = [1, 1.2, 1.5]
  /// A crop may lie this share of the way from the middle to either end.
  private static let shifts: [Double] = [-1, -0.5, 0.5, 1]
  /// A round element fills the square of this share of its size.
  private static let coreShare: Double = 0.7
  private static let edgeCells: Int = 16

  let summary: LookSummary
  /// How far the outline lies off the rectangle, in cells.
  let offsetCells: Double
  /// The rectangle with some of its margin.
  private let surroundings: Thumbnail
  /// The rectangle, and the element in it if that is smaller.
  private let wholes: [Thumbnail]
  private let core: Thumbnail
  private let square: Thumbnail
  /// The parts that the other rest may show.
  private let parts: [Thumbnail]
  private let colourShares: ColourShares
  private let edges: [SIMD2<Float>]

  init(_ crop: Crop, aspect: Double, otherAspect: Double) {
    let field = EdgeField(crop.patch)
    let (margin, inner): (Double, Double) = (Double(Crop.marginCells), Double(Crop.innerCells))
    let rect = Pose(left: margin, top: margin, width: inner, height: inner)
    let fit = OutlineFit(in: field)
    let content: Pose? = field.contentBounds(
      in: PixelRect(x: Crop.marginCells, y: Crop.marginCells, width: Crop.innerCells, height: Crop.innerCells)
    ).map { Pose(left: Double($0.x), top: Double($0.y), width: Double($0.width), height: Double($0.height)) }
    let body: Pose = fit.pose ?? content ?? rect
    offsetCells = body.offsetPx(from: rect)

    func thumbnail(_ part: Pose) -> Thumbnail {
      Thumbnail(centre: part.centre, size: part.size, of: crop.patch)
    }
    surroundings = crop.surroundings
    wholes = [rect, body].map(thumbnail)
    summary = LookSummary(
      outline: fit.score,
      visibleShare: Double(crop.patch.onScreen.width * crop.patch.onScreen.height)
        / Double(crop.patch.cellCount),
      isBlank: content == nil, isolation: Self.isolation(of: body, in: field), picture: wholes[0])
    core = thumbnail(body.scaled(by: Self.coreShare))
    square = thumbnail(body.cropped(toAspect: body.aspect / aspect).scaled(by: Self.coreShare))
    let recropAspect: Double = body.aspect * otherAspect / aspect
    let part: Pose = body.cropped(toAspect: recropAspect)
    let slackCells: SIMD2<Double> = (body.size - part.size) / 2
    let shifted: [Pose] =
      slackCells.max() > 1 ? Self.shifts.map { part.placed(at: part.centre + $0 * slackCells) } : []
    parts = (Self.zooms.map { part.scaled(by: 1 / $0) } + shifted).map(thumbnail)
    colourShares = ColourShares(of: thumbnail(body.scaled(by: 0.85)))
    edges = Self.edges(of: body.inset(by: -2), in: field)
  }

  /// From 0 to 1: how nearly the same rectangle and its surroundings show the same at another time.
  func sameness(as other: Look) -> Double { max(surroundings.concordance(with: other.surroundings), 0) }

  /// The best correlation of the two pictures, whole or cropped anew.
  func likeness(to other: Look) -> Double {
    var best: Double = max(core.correlation(with: other.core), square.correlation(with: other.square))
    for index in wholes.indices { best = max(best, wholes[index].correlation(with: other.wholes[index])) }
    for (own, others) in [(self, other), (other, self)] {
      for part in others.parts { best = max(best, own.wholes[1].correlation(with: part)) }
    }
    return max(best, 0)
  }

  /// The correlation of their edges, which holds for a stroke or text on any background.
  func edgeLikeness(to other: Look) -> Double {
    var sum: SIMD2<Float> = .zero
    for index in edges.indices { sum += edges[index] * other.edges[index] }
    return Double(max(sum.sum(), 0))
  }

  /// The share of their colours that the two have in common.
  func colourOverlap(with other: Look) -> Double { colourShares.overlap(with: other.colourShares) }

  /// The field over `part`, pooled in a few cells and of length 1 in all.
  private static func edges(of part: Pose, in field: EdgeField) -> [SIMD2<Float>] {
    var edges = [SIMD2<Float>](repeating: .zero, count: edgeCells * edgeCells)
    let side: Int = 3 * edgeCells
    for row in 0..<side {
      let y = Int(part.sides.y + (Double(row) + 0.5) * part.height / Double(side))
      for column in 0..<side {
        let x = Int(part.sides.x + (Double(column) + 0.5) * part.width / Double(side))
        guard x >= 0, y >= 0, x < field.columns, y < field.rows else { continue }
        edges[row / 3 * edgeCells + column / 3] += field.directions[y * field.columns + x]
      }
    }
    // Without its mean, any two pages of text would be alike.
    let mean: SIMD2<Float> = edges.reduce(.zero, +) / Float(edges.count)
    let length: Float = edges.reduce(Float(edges.count)) { $0 + (($1 - mean) * ($1 - mean)).sum() }
      .squareRoot()
    return edges.map { ($0 - mean) / length }
  }

  private static func isolation(of body: Pose, in field: EdgeField) -> Double {
    var (inside, around): (SIMD2<Double>, SIMD2<Double>) = (SIMD2(0, 1), SIMD2(0, 1))
    for row in field.measured.y..<field.measured.maxY {
      for column in field.measured.x..<field.measured.maxX {
        let distance: Double = body.signedDistance(to: SIMD2(Double(column) + 0.5, Double(row) + 0.5))
        let strength = Double(field.strengths[row * field.columns + column])
        if distance < 1 { inside += SIMD2(strength, 1) } else if distance > 2 { around += SIMD2(strength, 1) }
      }
    }
    let (own, others): (Double, Double) = (inside.x / inside.y, around.x / around.y)
    return (own - others) / (own + others + 1)
  }
}
