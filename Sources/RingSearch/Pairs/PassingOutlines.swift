import Foundation
import RingDetection
import RingGeometry
import RingImaging
import RingJudge

/// The rings and boxes that show in some frames between two stills, and in neither still.
///
/// One that lies on the way between two rests links them, however unalike they look.
final class PassingOutlines {
  typealias Scores = (scaling: Double, sliding: Double)

  private struct Outline {
    let centre: SIMD2<Double>
    let size: SIMD2<Double>
    let errorPx: Double
    let isRing: Bool
    /// From 0 to 1.
    let novelty: Double
  }

  private let stills: [Pyramid]
  private let detect: () -> [(picture: Pyramid, poses: [Pose])]

  private lazy var frames: [[Outline]] = detect().map { picture, poses in
    poses.compactMap { pose in
      let template = RoughTemplate(outline: pose)
      let score: Double = template.score(at: pose, in: picture)
      var novelty: Double = 1
      for still in stills where novelty > PairLimits.minNovelty {
        novelty = min(novelty, (score - template.score(at: pose, in: still)) / PairLimits.plainLead)
      }
      guard novelty > PairLimits.minNovelty else { return nil }
      return Outline(
        centre: pose.centre, size: pose.size, errorPx: pose.looseErrorPx, isRing: pose.shape == .ring,
        novelty: novelty)
    }
  }

  /// - Parameter detect: Gives the frames and their outlines. It is costly, so it is called only if a pair asks.
  init(between stills: [Pyramid], detect: @escaping () -> [(picture: Pyramid, poses: [Pose])]) {
    (self.stills, self.detect) = (stills, detect)
  }

  /// From 0 to 1: how plainly the frames show outlines on the straight way.
  ///
  /// - Returns: For sizes in between, and for rings that travel at a rest's size. Any page that slides has such boxes.
  func scores(along route: Route) -> Scores {
    let isOfRings: Bool = route.from.shape == .ring && route.to.shape == .ring
    let (start, size): (SIMD2<Double>, SIMD2<Double>) = (route.from.centre, route.from.size)
    let (way, growth): (SIMD2<Double>, SIMD2<Double>) = (route.to.centre - start, route.to.size - size)
    let slackPx: SIMD2<Double> = PairLimits.waySlackShares * SIMD2(route.sizeChangePx, route.journeyPx)

    /// The mean of the best two frames that are not at one progress.
    ///
    /// - Parameter expected: How far along the way an outline is, and how far its size should then have got.
    func score(_ expected: (Outline) -> (place: Double, size: Double)) -> Double {
      var seen: [(score: Double, progress: Double)] = []
      for outlines in frames {
        var best: (score: Double, progress: Double) = (0, 0)
        // Boxes have no bearing on rings, so that seeking them too hides no fake.
        for own in outlines where own.isRing || !isOfRings {
          let shares: (place: Double, size: Double) = expected(own)
          guard abs(shares.place - 0.5) < 0.5 - PairLimits.distinctShare else { continue }
          let errorsPx = SIMD2(
            (own.size - size - growth * shares.size).length, (own.centre - start - way * shares.place).length)
          let score: Double = own.novelty / (1 + pow((errorsPx / (slackPx + own.errorPx)).length, 2))
          if score > best.score { best = (score, shares.place) }
        }
        seen.append(best)
      }
      seen.sort { $0.score > $1.score }
      let second: Double? = seen.first { abs($0.progress - seen[0].progress) > PairLimits.distinctShare }?
        .score
      return ((seen.first?.score ?? 0) + (second ?? 0)) / 2
    }
    let scaling: Double = score { own in
      let progress: Double = (own.size - size).share(along: growth)
      return (progress, progress)
    }
    guard isOfRings else {
      // Any sheet that slides shows one side on its way, so each side that moves counts for a quarter.
      let movesPx: SIMD4<Double> = route.to.sides - route.from.sides
      return (scaling * Double(movesPx.indices.count { abs(movesPx[$0]) > 2 * Pose.stillPx }) / 4, 0)
    }
    let sliding: Double = score {
      (($0.centre - start).share(along: way), ($0.size - size).share(along: growth) < 0.5 ? 0 : 1)
    }
    return (scaling, route.travels ? sliding : 0)
  }
}
