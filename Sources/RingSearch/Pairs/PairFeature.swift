import Foundation
import RingDetection
import RingGeometry
import RingImaging

/// What tells, before the flight is judged, whether a departure and an arrival are one element.
package enum PairFeature: String, Feature {
  /// How alike their pictures are: as they are, and if either shows a crop of the other.
  case plainLikeness, likeness
  /// How alike the shares of their colours are, and the colours of their rims.
  case colourOverlap, ink
  /// How alike the small one is to a corner of the large one at its own scale, and either to some other rest.
  case unscaled, rival
  /// How plainly the frames between show an outline on the way. It counts again where their looks say nothing.
  case way, unlikeWay
  /// How plainly they show a ring on the way that keeps a rest's size.
  case copies
  /// How nearly the first motion or the last changes the small one and nothing else.
  case focus
  /// How well edges follow the small one's outline, and how much of each outline was detected.
  case outline, smallCoverage, largeCoverage
  /// Signs of a chance outline: how many are unclear, sides that run on past the corners, lines across the large one,
  /// and how many lie inside another ring.
  case faint, overrun, divided, inner
  /// How much is still there at the other end: the small one's outline, the large one's picture, and both pictures.
  case smallStays, largeStays, bothStay
  /// How much of a large box does not change. What lies behind a ring's hole need not.
  case unchanged
  /// How soon either is gone again.
  case brief
  /// How long a still on the way lasts, and how long the motion does.
  case pause, duration
  /// How plainly either is there in a still on the way, so that a shorter episode holds the flight.
  case revisit
  /// Whether the size hardly changes, or one length not at all, and how much the aspect does.
  case slight, keptLength, aspectChange
  /// Their sizes and their distance beside the screen's size.
  case smallSize, largeSize, travel
  /// How many sides the large one has at the screen's edge.
  case largeEdges
  /// How many clear rests of their shapes change, as a logarithm. Where few do, they are likelier to be each other's.
  case crowd
  /// Whether they have one centre.
  case concentric
  /// Whether the page shows through both. An arc has little outline, and no picture to be alike.
  case hollow

  /// Two rectangles that a test gives are no chance outlines, so these are enough for them.
  fileprivate static let ofNamedRests: Set<PairFeature> = [
    .likeness, .colourOverlap, .ink, .unscaled, .focus, .smallCoverage, .largeCoverage, .smallStays,
    .largeStays, .bothStay, .brief, .pause, .duration, .smallSize, .largeEdges, .hollow, .revisit,
  ]
}

extension Features<PairFeature> {
  /// - Parameter ends: All the rests before and after. Nil for a rough score, which leaves out the costly measures.
  init(
    from: Rest, to: Rest, kind: Pair.Kind, way: PassingOutlines.Scores, among ends: [[Rest]]?,
    in views: EpisodeViews
  ) {
    let (old, new, episode): (Pose, Pose, Episode) = (from.pose, to.pose, views.episode)
    let (small, large): (Rest, Rest) = old.diameter < new.diameter ? (from, to) : (to, from)
    let growth = SIMD2(abs(log(new.width / old.width)), abs(log(new.height / old.height)))
    func costly(_ value: @autoclosure () -> Double) -> Double { ends == nil ? 0 : value() }
    func flag(_ isSet: Bool) -> Double { isSet ? 1 : 0 }
    func ink() -> Double {
      pow(from.rim.likeness(to: to.rim), 3) * min(from.rim.colourfulness, to.rim.colourfulness)
    }
    // The page shows through a hollow ring, so its rim stands for its picture.
    func isHollow() -> Bool { from.rim.isHollow && to.rim.isHollow }
    // Unrelated pictures often correlate by a half, so correlations are raised to a power.
    let likeness: Double = max(
      pow(max(from.roughLikeness(to: to), costly(small.likeness(to: large))), 3),
      costly(isHollow() ? ink() : 0))
    self.init { feature in
      guard !kind.hasNamedRests || PairFeature.ofNamedRests.contains(feature) else { return 0 }
      return switch feature {
      case .plainLikeness: from.roughLikeness(to: to)
      case .likeness: likeness
      case .colourOverlap:
        max(from.colours.overlap(with: to.colours), costly(isHollow() ? from.rim.likeness(to: to.rim) : 0))
      case .ink: costly(ink())
      case .unscaled: costly(pow(small.unscaledLikeness(to: large), 6))
      case .rival:
        ends.map {
          pow(
            max(from.rivalLikeness(among: $0[1], besides: to), to.rivalLikeness(among: $0[0], besides: from)),
            2)
        } ?? 0
      case .way: way.scaling
      case .unlikeWay: way.scaling * (1 - likeness)
      case .copies: way.sliding
      case .focus: small.focus
      case .outline: costly(small.outline.score)
      case .smallCoverage: small.coverage
      case .largeCoverage: large.coverage
      case .faint: flag(from.isFaint) + flag(to.isFaint)
      case .overrun: from.detection.overrunShare + to.detection.overrunShare
      case .divided: large.dividedShare
      case .inner: ends.map { flag(from.isInner(among: $0[0])) + flag(to.isInner(among: $0[1])) } ?? 0
      case .smallStays: costly(small.otherOutline)
      case .largeStays: pow(large.stays.dimmed, 4)
      case .bothStay: pow(min(from.stays.plain, to.stays.plain), 4)
      case .unchanged: large.unchangedShare
      // A test that names one rectangle has said that the element rests there.
      case .brief: costly([from, to].filter { kind != .open || !$0.isNamed }.map(\.brevity).reduce(0, max))
      case .pause: episode.pauseSeconds
      case .duration:
        min(episode.motion.upperBound - episode.motion.lowerBound, PairLimits.usualFlightSeconds).squareRoot()
      case .revisit: costly(max(from.revisit, to.revisit))
      case .slight: growth.max().ramp(from: PairLimits.plainGrowth.full, to: PairLimits.plainGrowth.none)
      case .keptLength: growth.min().ramp(from: PairLimits.keptGrowth, to: 0)
      case .aspectChange: min(abs(log(new.aspect / old.aspect)), 1.5)
      case .smallSize: log(small.pose.diameter / views.screen.diameter) + 2
      case .largeSize: log(large.pose.diameter / views.screen.diameter) + 1
      case .travel: old.distance(to: new) / views.screen.diameter
      case .largeEdges: large.pose.sideCount(onEdgeOf: views.screen.size)
      case .crowd: ends.map { from.crowd(among: $0[0]) + to.crowd(among: $0[1]) } ?? 0
      case .concentric: flag(old.distance(to: new) < 0.1 * small.pose.diameter)
      case .hollow: costly(flag(isHollow()))
      }
    }
  }
}

extension Rest {
  /// From 0 to 1: how well the two pictures correlate, stretched or cropped to a square.
  fileprivate func roughLikeness(to other: Rest) -> Double {
    max(core.correlation(with: other.core), square.correlation(with: other.square), 0)
  }

  /// From 0 to 1: how alike it is to another rest that changed, and that lies elsewhere than `partner`.
  fileprivate func rivalLikeness(among others: [Rest], besides partner: Rest) -> Double {
    guard isGone else { return 0 }
    return others.lazy.filter {
      $0.isGone && $0.pose.nestedShare(with: partner.pose) < 0.5
    }.map { [self] other in
      let likeness: Double = roughLikeness(to: other)
      return (2 * likeness * likeness * likeness + colours.overlap(with: other.colours)) / 3
    }.reduce(0, max)
  }

  fileprivate func crowd(among others: [Rest]) -> Double {
    log(
      Double(1 + others.count { $0 !== self && $0.pose.shape == pose.shape && !$0.isFaint && $0.takesPart }))
  }

  /// Whether it is the inner of two nested rings that come or go together.
  fileprivate func isInner(among others: [Rest]) -> Bool {
    isRing
      && others.contains {
        $0.isRing && $0.detection.isClear && $0.takesPart && $0.pose.distance(to: pose) <= pose.looseErrorPx
          && (0.4..<0.97).contains(pose.diameter / $0.pose.diameter)
      }
  }

  /// From 0 to 1: how well it correlates with a corner of the large one at its own scale, as a part of a sheet does.
  fileprivate func unscaledLikeness(to large: Rest) -> Double {
    let slackPx: SIMD2<Double> = (large.body.size - body.size) / 2
    return [SIMD2<Double>(-1, -1), SIMD2(1, -1), SIMD2(-1, 1), SIMD2(1, 1)].map {
      core.correlation(with: large.thumbnail(of: body.placed(at: large.body.centre + $0 * slackPx)))
    }.reduce(0, max)
  }

  /// From 0 to 1: how well the two correlate if either shows a crop of the other's picture.
  fileprivate func likeness(to large: Rest) -> Double {
    let part: Pose = large.body.cropped(toAspect: body.aspect)
    let slackPx: SIMD2<Double> = (large.body.size - part.size) / 2
    let ends: [Pose] = [-1, 1].map { part.placed(at: part.centre + $0 * slackPx) }
    return (PairLimits.zooms.map { part.scaled(by: 1 / $0) } + ends).map {
      core.correlation(with: large.thumbnail(of: $0))
    }
    .reduce(large.core.correlation(with: thumbnail(of: body.cropped(toAspect: large.body.aspect))), max)
  }
}

extension Pose {
  fileprivate func sideCount(onEdgeOf screenPx: SIMD2<Double>) -> Double {
    let clearancesPx = SIMD4(lowHalf: sides.lowHalf, highHalf: screenPx - sides.highHalf)
    return Double(clearancesPx.indices.count { clearancesPx[$0] < 2 * Self.stillPx })
  }
}
