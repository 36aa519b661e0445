import RingGeometry

/// Sorts the measurements of a real transition that can be trusted from those that cannot.
struct FlightSampling {
  /// Enough to follow a spring's bounces, and few enough to keep the file short.
  private static let maxSampleCount: Int = 32
  /// A flight is measured well if no more than this share of its samples stray. One or two may in any.
  private static let maxStrayShare: Double = 0.2
  private static let harmlessStrayCount: Int = 1
  /// Up to this progress the track may be on a copy that stays at the first rest.
  private static let restShare: Double = 0.01
  /// Noise takes a size this far past a rest. Beyond that it must be a spring's.
  private static let maxNoiseShare: Double = 0.03
  /// What comes or goes is too faint to be placed below this opacity.
  private static let minOpacity: Double = 0.15
  /// It takes this many samples to show that the times are exact, with no wait of more than this many usual ones.
  private static let minExactCount: Int = 7
  private static let maxWaitRatio: Double = 2.5
  /// Each then lies this close to the curve through its neighbours, unless it is too slow for its time to matter.
  private static let maxExactResidual: Double = 0.025
  private static let fastShares: ClosedRange<Double> = 0.05...0.85

  /// Of a flight that is not measured well, those before its first stray. Nil if there is none.
  private(set) var samples: FlightSamples?
  /// Whether the whole flight is measured well.
  private(set) var isWhole: Bool = false
  /// Whether each frame shows the moment that its time says: the test says so, or they lie on one smooth curve.
  private(set) var isExact: Bool = false

  init(of transition: Transition) {
    guard transition.verdict.isReal, let all: [Sample] = transition.tracks.first?.samples else { return }
    let (route, gauge, hasOneRest): (Route, ProgressGauge, Bool) = (
      transition.route, transition.gauge, transition.kind.hasOneRest
    )
    let fadesBeside: Bool = hasOneRest && gauge.measure != .opacity
    // A repeated frame shows where the element was earlier, not where it is.
    let fresh: [Sample] = zip(all, all.dropFirst()).filter {
      $0.pose != $1.pose || hasOneRest && $0.opacity != $1.opacity
    }.map(\.1)
      .filter {
        $0.time > transition.start && $0.time <= transition.end
          && !(fadesBeside && $0.opacity < Self.minOpacity)
      }
      .drop { gauge.share(at: $0) < Self.restShare }.map { $0 }
    let poses: [Pose] = [route.from] + fresh.map(\.pose) + [route.to]
    let strays: [Int] = fresh.indices.filter {
      Self.strays(
        poses[$0 + 1], between: poses[$0], and: poses[$0 + 2], on: route, at: gauge.share(at: fresh[$0]))
    }
    isWhole = strays.count <= max(Int(Self.maxStrayShare * Double(fresh.count)), Self.harmlessStrayCount)
    let trusted: [Sample] = fresh.indices.filter { isWhole ? !strays.contains($0) : $0 < strays[0] }.map {
      fresh[$0]
    }
    let shares: [TimedValue] = trusted.map { ($0.time - transition.start, gauge.share(at: $0)) }
    guard !trusted.isEmpty, shares.allSatisfy(\.value.isFinite) else { return }
    isExact = transition.evidence.isStepped || Self.isSmooth(shares)
    let step: Int = (trusted.count + Self.maxSampleCount - 1) / Self.maxSampleCount
    let kept: [Int] = trusted.indices.filter { $0 % step == 0 }
    samples = FlightSamples(
      time: kept.map { nearest(shares[$0].time, decimals: 3) },
      progress: kept.map { nearest(shares[$0].value * 100, decimals: 0) },
      x: kept.map { nearest(trusted[$0].pose.x, decimals: 0) },
      y: kept.map { nearest(trusted[$0].pose.y, decimals: 0) },
      opacity: fadesBeside ? kept.map { nearest(trusted[$0].opacity * 100, decimals: 0) } : nil)
  }

  /// A true pose lies between those of the frames on both sides. A spring's peak does not, but is on the straight way.
  private static func strays(
    _ pose: Pose, between before: Pose, and after: Pose, on route: Route, at progress: Double
  ) -> Bool {
    guard progress <= 1 + maxNoiseShare else {
      return route.straightProgress(of: pose) == nil
    }
    func numbers(_ pose: Pose) -> SIMD4<Double> { SIMD4(lowHalf: pose.centre, highHalf: pose.size) }
    let nearest: SIMD4<Double> = numbers(pose).clamped(
      lowerBound: pointwiseMin(numbers(before), numbers(after)),
      upperBound: pointwiseMax(numbers(before), numbers(after)))
    // An arc's centre passes its highest point, so only the sizes count in full.
    let excessPx: SIMD4<Double> = (numbers(pose) - nearest) * SIMD4(0.5, 0.5, 1, 1)
    return max(excessPx.max(), -excessPx.min()) > max(pose.looseErrorPx / 2, 2 * Pose.stillPx)
  }

  private static func isSmooth(_ shares: [TimedValue]) -> Bool {
    let waits: [Double] = zip(shares, shares.dropFirst()).filter {
      $0.value < fastShares.upperBound || $1.value < fastShares.upperBound
    }
    .map { $1.time - $0.time }.sorted()
    guard shares.count >= minExactCount, let longest: Double = waits.last,
      longest <= maxWaitRatio * waits[waits.count / 2]
    else { return false }
    return shares.indices.filter { fastShares.contains(shares[$0].value) }.allSatisfy { index in
      // Lagrange's cubic through the four nearest others.
      let first: Int = min(max(index - 2, 0), shares.count - 5)
      let others: [Int] = (first..<first + 5).filter { $0 != index }
      let weights: [Double] = others.map { own in
        others.filter { $0 != own }.reduce(1) {
          $0 * (shares[index].time - shares[$1].time) / (shares[own].time - shares[$1].time)
        }
      }
      let expected: Double = zip(others, weights).reduce(0) { $0 + shares[$1.0].value * $1.1 }
      // At an end it is extrapolated, and so magnifies the others' errors.
      let gain: Double = max(weights.reduce(0) { $0 + $1 * $1 }.squareRoot(), 1)
      return abs(shares[index].value - expected) <= maxExactResidual * gain
    }
  }
}
