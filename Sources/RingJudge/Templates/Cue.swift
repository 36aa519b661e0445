import Foundation
import RingGeometry
import RingImaging

/// One of the two rests of a flight.
enum End: CaseIterable {
  case from
  case to

  var opposite: End { self == .from ? .to : .from }
}

/// A way in which an element may look in flight.
enum Cue: Hashable {
  /// A rest's own picture, stretched to the pose.
  case stretched(End)
  /// A rest's picture, enlarged to cover the pose and cropped. A page keeps its top, and a photo its middle.
  case cropped(End, keepsTop: Bool)
  /// A bare outline, for a container that swaps its content.
  case outline(Corners)

  /// An outline's corners go evenly from the one rest's to the other's, or are round or square all the way, as in
  /// a circular reveal or a snapshot that lost its rounding.
  enum Corners {
    case even
    case round
    case square
  }

  /// The rest whose picture it shows. Nil for a bare outline.
  var end: End? {
    switch self {
    case .stretched(let end), .cropped(let end, _): end
    case .outline: nil
    }
  }

  var isOutline: Bool { end == nil }
}

/// The templates of one flight, made as they are needed. Any thread may ask for one.
final class TemplateBank: Sendable {
  private struct Key: Hashable {
    let cue: Cue
    let cells: SIMD2<Int>
    let roundnessStep: Int
  }

  /// Outlines are drawn with this many steps of roundness from square to round.
  static let roundnessStepCount: Double = 10

  let route: Route
  let before: Pyramid
  let after: Pyramid
  let cues: [Cue]
  let mayBeRecropped: Bool
  private let templates = Memo<Key, Template>()

  init(route: Route, before: Pyramid, after: Pyramid) {
    (self.route, self.before, self.after) = (route, before, after)
    var cues: [Cue] = [.stretched(.from), .stretched(.to), .outline(.even)]
    if abs(route.from.roundness - route.to.roundness) > AlignmentLimits.minRoundnessChange {
      cues.append(.outline(.round))
    } else if min(route.from.roundness, route.to.roundness) > AlignmentLimits.minRoundnessChange {
      cues.append(.outline(.square))
    }
    let widening: Double = log(route.to.aspect / route.from.aspect)
    mayBeRecropped = abs(widening) > AlignmentLimits.minRecropShare
    if mayBeRecropped {
      let taller: End = widening > 0 ? .from : .to
      cues += End.allCases.map { .cropped($0, keepsTop: false) } + [.cropped(taller, keepsTop: true)]
    }
    self.cues = cues
  }

  func rest(_ end: End) -> Pose { end == .from ? route.from : route.to }
  func picture(_ end: End) -> Pyramid { end == .from ? before : after }

  /// The template for refining `pose` on about `cellCount` cells a side.
  func template(_ cue: Cue, for pose: Pose, cellCount: Double) -> Template {
    // Sizes come in steps, so that poses share their templates.
    let aspectSteps: Double = (log(pose.aspect / route.from.aspect) / AlignmentLimits.aspectStep).rounded()
    var sizePx = SIMD2(route.from.aspect * exp(aspectSteps * AlignmentLimits.aspectStep), 1)
    if case .stretched(let end) = cue { sizePx = rest(end).size }
    let maxPx: Double = min(
      cue.end.map { rest($0).diameter } ?? .infinity, exp2((2 * log2(pose.diameter)).rounded(.up) / 2))
    return template(cue, for: pose, cells: Template.cells(across: sizePx, count: cellCount, maxPx: maxPx))
  }

  func template(_ cue: Cue, for pose: Pose, cells: SIMD2<Int>) -> Template {
    let key = Key(
      cue: cue, cells: cells,
      roundnessStep: Int((roundness(of: cue, at: pose) * Self.roundnessStepCount).rounded()))
    let roundness: Double = Double(key.roundnessStep) / Self.roundnessStepCount
    return templates.value(for: key) {
      switch cue {
      case .stretched(let end):
        Template(of: rest(end), in: picture(end), withoutPageOf: picture(end.opposite), cells: cells)
      case .outline: Template(roundness: roundness, cells: cells)
      case .cropped(let end, let keepsTop):
        Template(
          cropping: rest(end).cropped(toAspect: Double(cells.x) / Double(cells.y), keepsTop: keepsTop),
          in: picture(end), roundness: roundness, cells: cells)
      }
    }
  }

  private func roundness(of cue: Cue, at pose: Pose) -> Double {
    switch cue {
    case .stretched, .outline(.square): 0
    case .outline(.round): max(route.from.roundness, route.to.roundness)
    case .outline, .cropped: route.pose(at: route.sizeProgress(of: pose).clampedToUnit).roundness
    }
  }
}
