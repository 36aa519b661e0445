import Foundation

/// What the network made of a flight's map.
package struct Reading: Sendable {
  /// What it tells apart, in the order of its logits. One more follows them, for "no flight".
  package static let classes: [Verdict] = [
    .scale, .slideCrossfade, .crossfade, .zoomCrossfade, .slideSnap, .cut,
  ]

  /// The log odds of a scale, against all else.
  package var margin: Double
  /// The likeliest kind of fake.
  package var fake: Verdict
  /// The log odds that the two rests are one element's, whatever it does between them.
  package var flightLogOdds: Double

  package init(margin: Double, fake: Verdict, flightLogOdds: Double = 0) {
    (self.margin, self.fake, self.flightLogOdds) = (margin, fake, flightLogOdds)
  }

  package init(logits: [Float]) {
    let odds: [Double] = logits.prefix(Self.classes.count + 1).map { exp(Double($0)) }
    let fake: Int = Self.classes.indices.dropFirst().max { odds[$0] < odds[$1] } ?? 1
    self.init(
      margin: log(odds[0] / odds.dropFirst().reduce(0, +)), fake: Self.classes[fake],
      flightLogOdds: log(odds.dropLast().reduce(0, +) / odds[Self.classes.count]))
  }

  package var isScale: Bool { margin >= JudgingLimits.minScaleMargin }
  /// Whether the frames may show one object, and not two that hand over.
  package var mayBeOneObject: Bool { margin > JudgingLimits.maxFakeMargin || fake == .slideSnap }
}
