import Foundation
import RingGeometry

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

  /// The thresholds of the curve fit. Shares are of the whole change, and costs are negative log likelihoods.
  package struct Parameters: Sendable {
    /// A point nearer to a rest than this share is not in flight, as a transition ends within 1% of rest.
    package var minFlightShare: Double = 0.01
    /// Points in flight beyond one for each unknown. Any curve fits as many points as it has unknowns.
    package var minSparePoints: Int = 3
    /// No measurement is trusted beyond this share: finer misses say nothing about the curve.
    package var minNoiseShare: Double = 0.001
    /// A named curve that misses by no more than this share has no free rival: a tracker can be that far off.
    package var maxBiasShare: Double = 0.004
    /// A curve that misses by more than this share, beyond what late frames explain, was not the one used.
    package var maxNoiseShare: Double = 0.008
    /// One that misses by no more than this share, as under a codec's noise, still tells when a motion starts and ends.
    package var maxTimingErrorShare: Double = 0.02
    /// Misses that follow one another more closely than this are a wrong shape, not frames that came late.
    package var maxAutocorrelation: Double = 0.3
    /// An extra unknown must save this cost, since it always saves some.
    package var minSavingPerUnknown: Double = 2
    /// The next best kind must cost this much more, which is odds of 150 to 1, or the name is a guess.
    package var minMargin: Double = 5
    /// The standard error of the duration, as a share of it. Twice this is what an eye can tell.
    package var maxDurationError: Double = 0.05
    /// The same for a spring's bounce.
    package var maxBounceError: Double = 0.025

    package init() {}
  }

  /// The curve that explains `points`, which are in time order. Nil if none does, if two kinds do alike, or
  /// if the points leave its numbers open.
  package static func fitted(to points: [Point], parameters: Parameters = Parameters()) -> Curve? {
    named(among: CurveFitter(points, parameters: parameters)?.candidates() ?? [], parameters: parameters)
  }

  /// That curve, and the usual kind that comes nearest, which tells their start and end if not their name.
  static func fits(to points: [Point]) -> (named: Curve?, nearest: Curve?) {
    let fits: [CurveFitter.Candidate] = CurveFitter(points, parameters: Parameters())?.candidates() ?? []
    let nearest: CurveFitter.Candidate? = fits.first { $0.curve.kind != .cubicBezier }
    return (
      named(among: fits, parameters: Parameters()),
      nearest.flatMap { $0.curve.fitError <= Parameters().maxTimingErrorShare ? $0.curve : nil }
    )
  }

  private static func named(among fits: [CurveFitter.Candidate], parameters: Parameters) -> Curve? {
    guard fits.count >= 2, fits[1].cost - fits[0].cost >= parameters.minMargin,
      fits[0].noise <= parameters.maxNoiseShare, fits[0].isDetermined
    else { return nil }
    // A free curve also fits the tracker's bias and a recorder's delays, so it must fit exactly where no
    // named curve comes near.
    let isPlainlyFree: Bool =
      fits[0].curve.fitError <= parameters.maxBiasShare / 2
      && fits[1].curve.fitError > parameters.maxNoiseShare
    return fits[0].curve.kind != .cubicBezier || isPlainlyFree ? fits[0].curve : nil
  }
}

/// Fits each kind of curve by maximum likelihood, once for exact frame times and once for uneven ones.
private struct CurveFitter {
  struct Candidate: Comparable {
    let curve: Curve
    /// The negative log likelihood, plus a penalty for each unknown.
    let cost: Double
    /// The scale of the misses that timing does not explain, as a share of the change.
    let noise: Double
    /// Whether the points pin down its duration and bounce.
    let isDetermined: Bool
    /// Of each miss with the next: near 1 for a wrong shape, and about 0 or less for noise.
    let autocorrelation: Double

    static func < (first: Candidate, second: Candidate) -> Bool { first.cost < second.cost }
  }

  /// Misses follow Student's t with this many degrees of freedom, the usual choice to survive outliers.
  private static let degreesOfFreedom: Double = 4
  /// The curve and the noise are estimated in turns. Each turn shrinks an outlier's pull several times.
  private static let turnCount: Int = 4
  /// A first guess is placed by when it passes these shares, where every kind of curve is steep.
  private static let landmarks: (early: Double, late: Double) = (0.2, 0.8)
  /// A spring beyond this bounce, either way, never settles.
  private static let maxBounce: Double = 0.9

  private let parameters: Curve.Parameters
  private let points: [Curve.Point]
  private let flightCount: Int
  private let passing: (early: Double, late: Double)

  init?(_ measured: [Curve.Point], parameters: Curve.Parameters) {
    func isInFlight(_ point: Curve.Point) -> Bool {
      min(abs(point.progress), abs(point.progress - 1)) > parameters.minFlightShare
    }
    // A repeated frame shows an earlier moment, so only the first of a run has a meaningful time.
    var distinct: [Curve.Point] = []
    for point in measured where point.time.isFinite && point.progress.isFinite {
      if let last: Curve.Point = distinct.last {
        let isRepeat: Bool = abs(point.progress - last.progress) < 2 * parameters.minNoiseShare
        if point.time <= last.time || (isRepeat && isInFlight(point)) { continue }
      }
      distinct.append(point)
    }
    guard let first: Int = distinct.firstIndex(where: isInFlight),
      let last: Int = distinct.lastIndex(where: isInFlight),
      let passing = Self.passingTimes(of: distinct)
    else { return nil }
    // Every curve fits a long rest, which would pass for low noise. A spring's tail needs some of it.
    points = Array(distinct[max(first - 1, 0)...].prefix(3 + (last - first + 1) * 3 / 2))
    flightCount = points.count(where: isInFlight)
    self.parameters = parameters
    self.passing = passing
  }

  /// The best fit of each kind, cheapest first.
  func candidates() -> [Candidate] {
    let guesses: [Curve] = Curve.Kind.allCases.filter { $0 != .cubicBezier }.map(firstGuess)
    var timings: [[Double]] = [points.map { _ in 1 }]
    var fits: [Candidate] = guesses.compactMap { fit($0, spreads: timings[0]) }
    let spreads: [Double] = unevenTimingSpreads()
    let uneven: [Candidate] = guesses.compactMap { fit($0, spreads: spreads) }
    if let best: Candidate = uneven.min(), best.autocorrelation <= parameters.maxAutocorrelation {
      timings.append(spreads)
      fits += uneven
    }
    let isExplained: Bool = fits.contains { $0.curve.fitError <= parameters.maxBiasShare }
    if !isExplained, let like: Curve = fits.filter({ $0.curve.controlPoints != nil }).min()?.curve {
      let guess: Curve = Curve(
        kind: .cubicBezier, start: like.start, duration: like.duration, controlPoints: like.controlPoints)
      fits += timings.compactMap { fit(guess, spreads: $0) }
    }
    return Curve.Kind.allCases.compactMap { kind in fits.filter { $0.curve.kind == kind }.min() }.sorted()
  }

  /// How many times the noise each point may miss by, if a frame shows any moment of its interval.
  /// That is how recorders behave that sample the screen on a clock of their own.
  private func unevenTimingSpreads() -> [Double] {
    let intervals: [Double] = zip(points, points.dropFirst()).map { $1.time - $0.time }.sorted()
    let jitterSeconds: Double = intervals[intervals.count / 2] / 12.0.squareRoot()
    return points.indices.map { index in
      let (before, after): (Curve.Point, Curve.Point) = (
        points[max(index - 1, 0)], points[min(index + 1, points.count - 1)]
      )
      let speed: Double = (after.progress - before.progress) / (after.time - before.time)
      return hypot(1, speed * jitterSeconds / parameters.minNoiseShare)
    }
  }

  private func fit(_ guess: Curve, spreads: [Double]) -> Candidate? {
    let unknowns: [Double] = Self.unknowns(of: guess)
    func residuals(_ unknowns: [Double]) -> [Double] {
      let curve: Curve = Self.curve(like: guess, unknowns: unknowns)
      return zip(points, spreads).map { (curve.progress(at: $0.time) - $0.progress) / $1 }
    }
    let spareCount: Double = Double(points.count - unknowns.count)
    guard spareCount > 0 else { return nil }
    let freedom: Double = Self.degreesOfFreedom
    var solver: LeastSquares = LeastSquares()
    var result: LeastSquares.Fit = solver.fit(from: unknowns, residuals: residuals)
    var noise: Double = max((result.cost / spareCount).squareRoot(), parameters.minNoiseShare)
    for _ in 0..<Self.turnCount {
      solver.loss = .cauchy(scale: noise * freedom.squareRoot())
      result = solver.fit(from: result.unknowns, residuals: residuals)
      let squares: Double = result.residuals.reduce(0) { $0 + solver.loss.weight(of: $1) * $1 * $1 }
      noise = max(((1 + 1 / freedom) * squares / spareCount).squareRoot(), parameters.minNoiseShare)
    }
    var cost: Double = parameters.minSavingPerUnknown * Double(unknowns.count)
    var (squares, weights): (Double, Double) = (0, 0)
    for (residual, spread) in zip(result.residuals, spreads) {
      cost += log(noise * spread) + (freedom + 1) / 2 * log1p(pow(residual / noise, 2) / freedom)
      squares += solver.loss.weight(of: residual) * pow(residual * spread, 2)
      weights += solver.loss.weight(of: residual)
    }
    var curve: Curve = Self.curve(like: guess, unknowns: result.unknowns)
    curve.fitError = (squares / weights).squareRoot()
    guard (cost + curve.start + curve.duration + curve.fitError).isFinite else { return nil }
    // Control points can nearly make up for a duration, so only misses finer than the usual floor tell it.
    let precision: Double = curve.kind == .cubicBezier ? curve.fitError : noise
    let isDetermined: Bool =
      flightCount >= unknowns.count + parameters.minSparePoints
      && precision * result.standardError(ofUnknown: 1) <= parameters.maxDurationError
      && (curve.kind != .spring || noise * result.standardError(ofUnknown: 2) <= parameters.maxBounceError)
    let misses: [Double] = result.residuals.map { $0 * solver.loss.weight(of: $0).squareRoot() }
    let autocorrelation: Double =
      zip(misses, misses.dropFirst()).reduce(0) { $0 + $1.0 * $1.1 } / misses.reduce(0) { $0 + $1 * $1 }
    return Candidate(
      curve: curve, cost: cost, noise: noise, isDetermined: isDetermined, autocorrelation: autocorrelation)
  }

  /// The curve of this kind that passes the landmarks when the points do.
  private func firstGuess(_ kind: Curve.Kind) -> Curve {
    let unit: Curve = Curve(kind: kind, start: 0, duration: 1)
    let table: [Curve.Point] = stride(from: 0, through: 1, by: 0.05).map {
      Curve.Point(time: $0, progress: unit.progress(at: $0))
    }
    let phases: (early: Double, late: Double) = Self.passingTimes(of: table) ?? Self.landmarks
    let duration: Double = (passing.late - passing.early) / (phases.late - phases.early)
    return Curve(kind: kind, start: passing.early - phases.early * duration, duration: duration)
  }

  private static func passingTimes(of points: [Curve.Point]) -> (early: Double, late: Double)? {
    func time(reaching progress: Double) -> Double? {
      guard let index: Int = points.firstIndex(where: { $0.progress >= progress }) else { return nil }
      guard index > 0 else { return points[0].time }
      let (before, after): (Curve.Point, Curve.Point) = (points[index - 1], points[index])
      return before.time + (after.time - before.time) * (progress - before.progress)
        / (after.progress - before.progress)
    }
    guard let early: Double = time(reaching: landmarks.early),
      let late: Double = time(reaching: landmarks.late), late > early
    else { return nil }
    return (early, late)
  }

  /// The start's shift in durations, the logarithm of the duration's factor, then the kind's own numbers.
  /// A control point's x is an angle, which keeps it between 0 and 1.
  private static func unknowns(of guess: Curve) -> [Double] {
    guard guess.kind == .cubicBezier, let points: Curve.ControlPoints = guess.controlPoints else {
      return guess.kind == .spring ? [0, 0, guess.bounce] : [0, 0]
    }
    // At 0 and 1 the angle has no slope to follow.
    func angle(_ x: Double) -> Double { acos(0.9 * (1 - 2 * x)) }
    return [0, 0, angle(points.x1), points.y1, angle(points.x2), points.y2]
  }

  private static func curve(like guess: Curve, unknowns: [Double]) -> Curve {
    func x(_ angle: Double) -> Double { (1 - cos(angle)) / 2 }
    return Curve(
      kind: guess.kind, start: guess.start + unknowns[0] * guess.duration,
      duration: guess.duration * exp(unknowns[1]),
      bounce: guess.kind == .spring ? min(max(unknowns[2], -maxBounce), maxBounce) : 0,
      controlPoints: guess.kind == .cubicBezier
        ? Curve.ControlPoints(x(unknowns[2]), unknowns[3], x(unknowns[4]), unknowns[5]) : nil)
  }
}
