import Foundation
import RingGeometry
import RingScenes

extension SeededRandom {
  /// Each with a chance in proportion to its weight.
  mutating func pick<Choice>(weighted choices: KeyValuePairs<Choice, Double>) -> Choice {
    var rest: Double = number(in: 0...choices.reduce(0) { $0 + $1.value })
    for (choice, weight) in choices where weight > 0 {
      rest -= weight
      if rest <= 0 { return choice }
    }
    return choices[0].key
  }

  /// Even in its logarithm.
  mutating func factor(in range: ClosedRange<Double>) -> Double {
    exp(number(in: log(range.lowerBound)...log(range.upperBound)))
  }

  /// A number of the range with this chance, and otherwise 0.
  mutating func number(in range: ClosedRange<Double>, withChance probability: Double) -> Double {
    chance(probability) ? number(in: range) : 0
  }

  /// Of length 1.
  mutating func direction() -> SIMD2<Double> {
    let radians: Double = chance(0.5) ? number(in: 0...2 * .pi) : Double(integer(in: 0..<4)) * .pi / 2
    return SIMD2(cos(radians), sin(radians))
  }

  /// A grey as often as a hue.
  mutating func colour() -> Pixel {
    let reach: Double = pick([0, 25, 70, 70])
    return Pixel(
      Float(number(in: 20...235)), Float(128 + number(in: -reach...reach)),
      Float(128 + number(in: -reach...reach)), 1)
  }
}

extension Pose {
  /// Anywhere on a screen, as far as it fits.
  func placed(in screenPx: SIMD2<Double>, by random: inout SeededRandom) -> Pose {
    let room: SIMD2<Double> = pointwiseMax(screenPx - size, .zero)
    return placed(at: size / 2 + room * SIMD2(random.number(in: 0...1), random.number(in: 0...1)))
  }

  func moved(by shiftPx: SIMD2<Double>) -> Pose { placed(at: centre + shiftPx) }

  /// With a corner radius of this share of the largest possible.
  func rounded(by roundness: Double) -> Pose {
    var pose: Pose = self
    pose.cornerRadius = roundness * size.min() / 2
    return pose
  }
}
