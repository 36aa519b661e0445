import Foundation
import RingDetection
import RingGeometry
import RingJudge

/// What tells whether a pair that was judged is a transition.
package enum LinkFeature: String, Feature {
  /// Whether both rests were named, and whether just one was.
  case named, open
  /// The pair's score, by the one model or the other.
  case pair, namedPair
  /// The network's log odds of any flight.
  case flight
  /// Its chance of anything but a scale, times how surely the rests have content that is not the same. One object that is
  /// seen all the way may change its content.
  case otherContent
  /// The same, as far as their thumbnails were alike. Those cannot tell two letters on one colour apart.
  case lookAlike
  /// The same chance, times how surely they show one photo.
  case samePhoto
  /// Whether both lie along one edge of the screen and span it, as the part that shows of a sliding sheet does.
  case sheet
  /// Its chance of anything but a scale, if both are filled rings. Round buttons are as alike as one element's rests.
  case discs
  /// The pair's measure of that name. A rest at the wrong time fools the network too, so it counts again.
  case brief
  /// The chance that it is a piece of a longer flight, which stalled.
  case piece
  /// The chance that the same two rests are linked at another time. A named element's must also look as they did then.
  case recurs
  /// How far its score is behind the same named element's best.
  case behindBest
}

extension Features<LinkFeature> {
  /// - Parameter all: The pairs of the episodes round it.
  init(of pair: Pair, flight: MappedFlight, among all: [Pair]) {
    let reading: Reading = flight.reading
    let isNamed: Bool = pair.kind.hasNamedRests
    // What shows through a hollow ring is not its content.
    let contentShare: Double = chance(-reading.margin) * (1 - pair.features[.hollow])
    let content: ContentMatch? = contentShare < ChoiceLimits.minContentShare ? nil : ContentMatch(of: flight)
    let otherContent: Double = contentShare * (content?.difference ?? 0)
    self.init { feature in
      switch feature {
      case .named: isNamed ? 1 : 0
      case .open: pair.kind == .open ? 1 : 0
      case .pair: isNamed ? 0 : pair.score
      case .namedPair: isNamed ? pair.score : 0
      case .flight: min(max(reading.flightLogOdds, -ChoiceLimits.maxLogOdds), ChoiceLimits.maxLogOdds)
      case .otherContent: otherContent
      case .lookAlike: otherContent * pow(pair.features[.plainLikeness], 3)
      case .samePhoto: contentShare * (content?.sameness ?? 0)
      case .brief: pair.features[.brief]
      case .sheet: !isNamed && pair.route.mayBeSheet(on: flight.frames[0].pyramid.screen) ? 1 : 0
      case .discs: pair.isOfRings ? contentShare : 0
      // A pair that is likely itself, but far behind this one, is seldom the whole of it.
      case .piece:
        all.filter(pair.endsOnWay).map { chance($0.score - max(pair.score - ChoiceLimits.sureScore, 0)) }
          .reduce(0, max)
      case .recurs, .behindBest: 0
      }
    }
  }

  /// - Parameter others: The likely flights near it in the recording. It may be one of them.
  package init(of own: JudgedPair, among others: [JudgedPair]) {
    // What boxes do has no bearing on rings, so that seeking them too hides no fake.
    let others: [JudgedPair] = others.filter { $0.pair.isOfRings || !own.pair.isOfRings }
    self.init { feature in
      switch feature {
      case .recurs:
        others.map { own.pair.recurrence(of: $0.pair) * chance($0.ownScore - ChoiceLimits.decidingScore) }
          .reduce(0, max)
      case .behindBest where own.pair.kind != .discovered:
        min(others.map { $0.ownScore - own.ownScore }.reduce(0, max), ChoiceLimits.maxLogOdds)
      default: own.features[feature]
      }
    }
  }
}

extension Route {
  fileprivate func mayBeSheet(on screen: Pose) -> Bool {
    // For each side, how far from the screen's edge the further rest has it.
    let inward: SIMD4<Double> = SIMD4(lowHalf: 1 / screen.size, highHalf: -1 / screen.size)
    let gaps: SIMD4<Double> = pointwiseMax(
      (from.sides - screen.sides) * inward, (to.sides - screen.sides) * inward)
    return (0..<4).contains {
      gaps[$0] < Double(BoxLimits.maxBarShare)
        && max(gaps[($0 + 1) % 4], gaps[($0 + 3) % 4]) < Pose.looseShare
    }
  }
}

extension Pair {
  /// From 0 to 1: how surely it is the other's element again, at another time.
  fileprivate func recurrence(of other: Pair) -> Double {
    guard !isDuring(other), route.hasRests(of: other.route) else { return 0 }
    guard kind.hasNamedRests else { return 1 }
    let likeness: Double = looks.map { look in other.looks.map(look.concordance).reduce(0, max) }.reduce(
      1, min)
    return likeness.ramp(from: ChoiceLimits.otherLookShare, to: ChoiceLimits.sameLookShare)
  }

  /// Whether it holds a part of the other's motion, and has just one of its rests.
  func endsOnWay(of other: Pair) -> Bool {
    isPiece(of: other) && !route.hasRests(of: other.route)
      && route.overlapShares(with: other.route).max() > PairLimits.nestedShare
  }
}
