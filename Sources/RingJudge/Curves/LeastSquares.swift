import Foundation

/// A weighted linear least-squares problem of up to 8 unknowns. Only `init` allocates, so a loop can
/// `reset` and reuse one.
///
///     var line = NormalEquations(unknownCount: 2)
///     for (x, y) in points { line.add([x, 1, 0, 0, 0, 0, 0, 0], equals: y) }
///     let slope = line.solution()?[0]
package struct NormalEquations: Sendable {
  /// One number for each unknown, and 0 in the lanes beyond them.
  package typealias Vector = SIMD8<Double>

  /// A pivot under this share of its diagonal entry is rounding error: the data leave that unknown open.
  private static let minPivotShare: Double = 1e-12

  package let unknownCount: Int
  private var matrix: [Vector]
  private var targets: Vector = .zero

  package init(unknownCount: Int) {
    precondition((1...Vector.scalarCount).contains(unknownCount), "a fit has 1 to 8 unknowns")
    self.unknownCount = unknownCount
    matrix = Array(repeating: .zero, count: unknownCount)
  }

  /// Adds the equation `coefficients · unknowns = target`, whose squared residual counts `weight` times.
  package mutating func add(_ coefficients: Vector, equals target: Double, weight: Double = 1) {
    let weighted: Vector = coefficients * weight
    for row in 0..<unknownCount { matrix[row] += weighted * coefficients[row] }
    targets += weighted * target
  }

  package mutating func reset() {
    for row in 0..<unknownCount { matrix[row] = .zero }
    targets = .zero
  }

  /// The best unknowns, or nil if the equations do not determine them.
  ///
  /// `damping` is Marquardt's: it enlarges the diagonal by that share, which shortens the answer. With any
  /// damping, an unknown that no equation mentions is 0.
  package func solution(damping: Double = 0) -> Vector? {
    solve(for: targets, damping: damping)
  }

  /// The variance of one unknown, if each weight is the inverse of its equation's variance.
  package func variance(ofUnknown index: Int) -> Double {
    var unit: Vector = .zero
    unit[index] = 1
    return solve(for: unit, damping: 0)?[index] ?? .infinity
  }

  /// Gaussian elimination. The matrix is positive semidefinite, so it needs no pivoting.
  private func solve(for targets: Vector, damping: Double) -> Vector? {
    withUnsafeTemporaryAllocation(of: Vector.self, capacity: Vector.scalarCount) { rows in
      _ = rows.initialize(fromContentsOf: matrix)
      var result: Vector = targets
      for row in 0..<unknownCount {
        rows[row][row] += damping * (matrix[row][row] == 0 ? 1 : matrix[row][row])
        for above in 0..<row {
          let factor: Double = rows[row][above] / rows[above][above]
          rows[row] -= rows[above] * factor
          result[row] -= result[above] * factor
        }
        guard rows[row][row] > Self.minPivotShare * matrix[row][row] else { return nil }
      }
      for row in (0..<unknownCount).reversed() {
        for later in row + 1..<unknownCount { result[row] -= rows[row][later] * result[later] }
        result[row] /= rows[row][row]
      }
      return result.sum().isFinite ? result : nil
    }
  }
}

/// What a residual costs. All are its square while it is small against `scale`, which is in its units.
package enum Loss: Sendable, Hashable {
  case squared
  /// Grows linearly beyond `scale`, so an outlier's pull is bounded.
  case huber(scale: Double)
  /// Grows logarithmically, so a far outlier has no pull. It needs a good first guess.
  case cauchy(scale: Double)

  package func cost(of residual: Double) -> Double {
    switch self {
    case .huber(let scale) where abs(residual) > scale: scale * (2 * abs(residual) - scale)
    case .cauchy(let scale): scale * scale * log1p(residual * residual / (scale * scale))
    case .squared, .huber: residual * residual
    }
  }

  /// The weight, from 0 to 1, with which a reweighted linear fit minimises this loss.
  package func weight(of residual: Double) -> Double {
    switch self {
    case .squared: 1
    case .huber(let scale): abs(residual) > scale ? scale / abs(residual) : 1
    case .cauchy(let scale): 1 / (1 + residual * residual / (scale * scale))
    }
  }
}

/// Nonlinear least squares by Levenberg-Marquardt, for up to 8 unknowns.
package struct LeastSquares: Sendable {
  package struct Fit: Sendable {
    package var unknowns: [Double]
    package var residuals: [Double]
    /// The sum of the residuals' losses.
    package var cost: Double
    fileprivate var equations: NormalEquations

    /// The standard error of one unknown, for residuals whose noise has a standard deviation of 1.
    package func standardError(ofUnknown index: Int) -> Double {
      equations.variance(ofUnknown: index).squareRoot()
    }
  }

  /// Marquardt's schedule: start close to Gauss-Newton, and change tenfold with each success or failure.
  private static let firstDamping: Double = 1e-3
  private static let dampingFactor: Double = 10

  package var loss: Loss
  /// Steps tried, whether or not they are taken.
  package var maxIterations: Int
  /// Slopes are forward differences over this step, so choose units in which it is small for every unknown.
  package var differenceStep: Double
  /// It stops when a step changes the cost by less than this share.
  package var minImprovement: Double

  package init(
    loss: Loss = .squared, maxIterations: Int = 30, differenceStep: Double = 1e-3,
    minImprovement: Double = 1e-3
  ) {
    self.loss = loss
    self.maxIterations = maxIterations
    self.differenceStep = differenceStep
    self.minImprovement = minImprovement
  }

  /// The local minimum nearest to `guess`, and never worse than it. `residuals` always gives as many.
  package func fit(from guess: [Double], residuals: ([Double]) -> [Double]) -> Fit {
    func evaluated(_ unknowns: [Double], equations: NormalEquations) -> Fit {
      let values: [Double] = residuals(unknowns)
      let cost: Double = values.reduce(0) { $0 + loss.cost(of: $1) }
      return Fit(unknowns: unknowns, residuals: values, cost: cost, equations: equations)
    }
    var best: Fit = evaluated(guess, equations: NormalEquations(unknownCount: guess.count))
    linearise(&best, residuals: residuals)
    var damping: Double = Self.firstDamping
    for _ in 0..<maxIterations {
      guard let step: NormalEquations.Vector = best.equations.solution(damping: damping) else { break }
      let trial: Fit = evaluated(
        guess.indices.map { best.unknowns[$0] + step[$0] }, equations: best.equations)
      let improvement: Double = best.cost - trial.cost
      if improvement > 0 { best = trial }
      if abs(improvement) <= minImprovement * best.cost { break }
      if improvement > 0 { linearise(&best, residuals: residuals) }
      damping *= improvement > 0 ? 1 / Self.dampingFactor : Self.dampingFactor
    }
    return best
  }

  /// Sets the fit's equations to those of the step that would cancel its residuals.
  private func linearise(_ fit: inout Fit, residuals: ([Double]) -> [Double]) {
    var slopes: [NormalEquations.Vector] = Array(repeating: .zero, count: fit.residuals.count)
    for axis in fit.unknowns.indices {
      var nudged: [Double] = fit.unknowns
      nudged[axis] += differenceStep
      for (index, value) in residuals(nudged).enumerated() {
        slopes[index][axis] = (value - fit.residuals[index]) / differenceStep
      }
    }
    fit.equations.reset()
    for (slope, residual) in zip(slopes, fit.residuals) {
      fit.equations.add(slope, equals: -residual, weight: loss.weight(of: residual))
    }
  }
}
