import Foundation

extension Curve {
  /// How far an animation had got, where 0 is the rest before and 1 the rest after.
  package struct Point: Sendable {
    package var time: Double
    package var progress: Double

    package init(time: Double, progress: Double) {
      self.time = time
      self.progress = progress
    }
  }

  /// The curve that explains `points`, which are in time order. Nil if none does, or two kinds do alike.
  package static func fitted(to points: [Point]) -> Curve? {
    let moving: [Point] = points.filter {
      min(abs($0.progress), abs($0.progress - 1)) > MotionLimits.arrivedShare
    }
    guard Set(moving.map(\.time)).count >= MotionLimits.fewestCurveSamples,
      let early: Double = time(reaching: 0.2, in: points), let late: Double = time(reaching: 0.8, in: points),
      late > early
    else { return nil }
    let fits: [Curve] = Kind.allCases.map { kind in
      firstGuess(kind, early: early, late: late).refined(on: points, outlierMiss: 1).refined(
        on: points, outlierMiss: MotionLimits.curveOutlierMiss)
    }.filter(\.fitError.isFinite).sorted { $0.fitError < $1.fitError }
    guard fits.count >= 2, fits[0].fitError <= MotionLimits.largestCurveError,
      fits[1].fitError >= MotionLimits.leastCurveMargin * fits[0].fitError
    else { return nil }
    return fits[0]
  }

  private static func time(reaching progress: Double, in points: [Point]) -> Double? {
    guard let index: Int = points.firstIndex(where: { $0.progress >= progress }) else { return nil }
    guard index > 0 else { return points[0].time }
    let (before, after): (Point, Point) = (points[index - 1], points[index])
    return before.time + (after.time - before.time) * (progress - before.progress)
      / (after.progress - before.progress)
  }

  /// The curve of this kind that is 20% of the way at `early` and 80% at `late`.
  private static func firstGuess(_ kind: Kind, early: Double, late: Double) -> Curve {
    let unit: Curve = Curve(kind: kind, start: 0, duration: 1, bounce: kind == .spring ? 0.1 : 0)
    let table: [Point] = (0...20).map {
      Point(time: Double($0) / 20, progress: unit.progress(at: Double($0) / 20))
    }
    let (low, high): (Double, Double) = (
      time(reaching: 0.2, in: table) ?? 0.2, time(reaching: 0.8, in: table) ?? 0.8
    )
    let duration: Double = (late - early) / (high - low)
    return Curve(kind: kind, start: early - low * duration, duration: duration, bounce: unit.bounce)
  }

  /// Damped Gauss-Newton on the start, the duration and a spring's bounce.
  ///
  /// Misses beyond `outlierMiss` count for ever less, so that a few bad frames cannot bend the fit.
  private func refined(on points: [Point], outlierMiss: Double) -> Curve {
    func misses(_ curve: Curve) -> [Double] {
      points.map {
        let miss: Double = (curve.progress(at: $0.time) - $0.progress) / outlierMiss
        return (miss < 0 ? -outlierMiss : outlierMiss) * log1p(miss * miss).squareRoot()
      }
    }
    func dot(_ first: [Double], _ second: [Double]) -> Double {
      zip(first, second).reduce(0) { $0 + $1.0 * $1.1 }
    }
    var best: Curve = self
    var residuals: [Double] = misses(best)
    var damping: Double = 1e-3
    let nudge: Double = 1e-3
    for _ in 0..<20 {
      let slopes: [[Double]] = (0..<3).map { axis in
        var step: SIMD3<Double> = .zero
        step[axis] = nudge
        return zip(misses(best.changed(by: step)), residuals).map { ($0 - $1) / nudge }
      }
      let columns: [SIMD3<Double>] = (0..<3).map { axis in
        var column: SIMD3<Double> = SIMD3(slopes.map { dot($0, slopes[axis]) })
        column[axis] = column[axis] * (1 + damping) + 1e-9
        return column
      }
      let step: SIMD3<Double> = -solve(columns, for: SIMD3(slopes.map { dot($0, residuals) }))
      let trial: Curve = best.changed(by: step)
      let trialResiduals: [Double] = misses(trial)
      let (before, after): (Double, Double) = (dot(residuals, residuals), dot(trialResiduals, trialResiduals))
      if after < before {
        (best, residuals, damping) = (trial, trialResiduals, damping / 4)
        if after > 0.999 * before { break }
      } else {
        damping *= 10
      }
    }
    let squares: [Double] = points.map { pow(best.progress(at: $0.time) - $0.progress, 2) }.sorted()
      .dropLast(Int(MotionLimits.curveOutlierShare * Double(points.count)))
    best.fitError = (squares.reduce(0, +) / Double(squares.count)).squareRoot()
    return best
  }

  /// `step` holds the start in durations, the duration's logarithm, and the bounce.
  private func changed(by step: SIMD3<Double>) -> Curve {
    Curve(
      kind: kind, start: start + step.x * duration, duration: duration * exp(step.y),
      bounce: kind == .spring ? min(max(bounce + step.z, -0.9), 0.9) : 0)
  }
}

/// Cramer's rule.
private func solve(_ columns: [SIMD3<Double>], for target: SIMD3<Double>) -> SIMD3<Double> {
  func determinant(_ a: SIMD3<Double>, _ b: SIMD3<Double>, _ c: SIMD3<Double>) -> Double {
    let cross: SIMD3<Double> = SIMD3(b.y * c.z - b.z * c.y, b.z * c.x - b.x * c.z, b.x * c.y - b.y * c.x)
    return (a * cross).sum()
  }
  let (a, b, c): (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>) = (columns[0], columns[1], columns[2])
  return SIMD3(determinant(target, b, c), determinant(a, target, c), determinant(a, b, target))
    / determinant(a, b, c)
}
