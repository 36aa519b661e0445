import Foundation
import RingGeometry

/// What the network made of a flight's map.
package struct Reading: Sendable {
  /// What it tells apart, in the order of its logits. One more follows them, for "no flight".
  package static let classes: [Verdict] = [
    .scale, .slideCrossfade, .crossfade, .zoomCrossfade, .slideSnap, .cut,
  ]

  /// The log odds of a scale, against all else.
  package var margin: Double
  /// The same against the fakes alone. A rest that is badly placed can look like no flight, and that is no fake.
  package var fakeMargin: Double
  /// The likeliest kind of fake.
  package var fake: Verdict
  /// The log odds that the two rests are one element's, whatever it does between them.
  package var flightLogOdds: Double

  package init(margin: Double, fake: Verdict, flightLogOdds: Double = 0) {
    (self.margin, fakeMargin, self.fake, self.flightLogOdds) = (margin, margin, fake, flightLogOdds)
  }

  package init(logits: [Float]) {
    let odds: [Double] = logits.prefix(Self.classes.count + 1).map { exp(Double($0)) }
    let fake: Int = Self.classes.indices.dropFirst().max { odds[$0] < odds[$1] } ?? 1
    self.init(
      margin: log(odds[0] / odds.dropFirst().reduce(0, +)), fake: Self.classes[fake],
      flightLogOdds: log(odds.dropLast().reduce(0, +) / odds[Self.classes.count]))
    fakeMargin = log(odds[0] / odds.dropFirst().dropLast().reduce(0, +))
  }

  package var isScale: Bool { fakeMargin >= JudgingLimits.minScaleMargin && flightLogOdds >= 0 }
  /// Whether the frames may show one object, and not two that hand over.
  package var mayBeOneObject: Bool { fakeMargin > JudgingLimits.maxFakeMargin || fake == .slideSnap }
}

package func chance(_ logOdds: Double) -> Double { 1 / (1 + exp(-logOdds)) }
