import Foundation
import RingMotion

/// What tells whether a crossing that was judged is the named element's own flight.
package enum LinkFeature: String, Feature {
  /// The crossing's score from its two ends alone, and the part of that beyond a plain pair's.
  case ends
  case plainEnds
  /// The network's log odds that the two rests are one element's.
  case flight
  /// For a fake: how far it falls behind the recording's likeliest flight, in log odds.
  case behindBest
}

extension Ruling {
  /// From 0 to 1: how surely it is a scale, and none by chance.
  var scaleChance: Double { sizesSeen.ramp(from: 0, to: NamingLimits.plainSizesSeen) / (1 + exp(-margin)) }
}

extension Features<LinkFeature> {
  init(ends: Double, reading: Reading, behindBest: Double = 0) {
    self.init { feature in
      switch feature {
      case .ends: ends
      case .plainEnds: max(ends - NamingLimits.plainCrossingScore, 0)
      case .flight:
        min(max(reading.flightLogOdds, -NamingLimits.maxFlightLogOdds), NamingLimits.maxFlightLogOdds)
      case .behindBest: behindBest
      }
    }
  }
}

extension [JudgedCrossing] {
  /// The likeliest flight among one element's judged crossings.
  var best: JudgedCrossing? { self.max { $0.promise < $1.promise } }

  /// The measurements of each.
  package var linkFeatures: [Features<LinkFeature>] {
    let bestPromise: Double = best?.promise ?? 0
    return map { own in
      Features(
        ends: own.crossing.score, reading: own.ruling.flight.reading,
        behindBest: (1 - own.ruling.scaleChance)
          * Swift.min(bestPromise - own.promise, -NamingLimits.minCrossingScore))
    }
  }
}

extension JudgedCrossing {
  /// Log odds, roughly. A scale that is seen can make up for as much as any crossing on the shortlist lacks.
  fileprivate var promise: Double { crossing.score - NamingLimits.minCrossingScore * ruling.sizesSeen }
}
