import Foundation

/// The weights of a conditional logit: each option scores a weighted sum, and choosing none scores 0.
///
/// With one option in each choice, it is logistic regression.
struct ChoiceFit {
  /// The cost of each weight's square, for a feature with a variance of 1, is this times the number of features. Apps
  /// are few, and with less the fit does worse on those that are left out.
  private static let ridge: Double = 0.12
  /// The share of the labels that may be wrong, so that a few odd recordings do not flatten every weight.
  private static let labelDoubt: Double = 0.04
  /// Drawn scenes are many and tidy, so a real app counts this many times.
  private static let realWeight: Double = 3
  private static let maxIterations: Int = 400
  /// Weights are kept to two decimals, so smaller steps change nothing.
  private static let convergedStep: Double = 2e-4

  /// One for each feature, and then the bias.
  private(set) var weights: [Double]

  /// An app's choices are alike, so together they count as the square root of their number.
  init(_ choices: [ChoiceTable.Choice], featureCount: Int) {
    let count: Int = featureCount + 1
    let appSizes: [String: Int] = choices.reduce(into: [:]) { $0[$1.app, default: 0] += 1 }
    let rows: [[Double]] = choices.flatMap(\.options).map(\.values)
    let variances: [Double] = (0..<featureCount).map { column in
      let mean: Double = rows.reduce(0) { $0 + $1[column] } / Double(rows.count)
      return rows.reduce(0) { $0 + pow($1[column] - mean, 2) } / Double(rows.count)
    }
    weights = Array(repeating: 0, count: count)
    for _ in 0..<Self.maxIterations {
      // The curvature, with the gradient as its last column.
      var system: [[Double]] = (0..<count).map { row in
        let ridge: Double = 2 * Self.ridge * Double(featureCount) * (variances + [0])[row] + 1e-3
        return (0..<count).map { $0 == row ? ridge : 0 } + [-ridge * weights[row]]
      }
      for choice in choices {
        add(
          choice,
          weight: (choice.isReal ? Self.realWeight : 1) / Double(appSizes[choice.app] ?? 1).squareRoot(),
          to: &system)
      }
      let step: [Double] = Self.solution(of: system)
      let longest: Double = step.map(abs).max() ?? 0
      // Far from the answer, Newton's steps overshoot.
      weights = zip(weights, step).map { $0 + $1 / max(longest, 1) }
      if longest < Self.convergedStep { break }
    }
  }

  func score(_ option: ChoiceTable.Option) -> Double {
    zip(weights, option.values + [1]).reduce(0) { $0 + $1.0 * $1.1 }
  }

  /// Whether the best option is right, or there is rightly none that beats 0.
  func isRight(on choice: ChoiceTable.Choice) -> Bool {
    let best: ChoiceTable.Option? = choice.options.filter { score($0) > 0 }.max { score($0) < score($1) }
    return best?.isRight ?? !choice.options.contains(where: \.isRight)
  }

  private func add(_ choice: ChoiceTable.Choice, weight: Double, to system: inout [[Double]]) {
    let count: Int = weights.count
    // One right option is enough, or a flight with many would raise the bias for all.
    let options: [ChoiceTable.Option] =
      choice.options.filter { !$0.isRight }
      + choice.options.filter(\.isRight).sorted { score($0) > score($1) }.prefix(1)
    let odds: [Double] = options.map { exp(min(max(score($0), -60), 60)) }
    let total: Double = odds.reduce(1, +)
    let fitted: Double =
      (1 - Self.labelDoubt) * (options.last?.isRight == true ? odds[odds.count - 1] : 1) / total
    let weight: Double = weight * fitted / (fitted + Self.labelDoubt / 2)
    var mean = [Double](repeating: 0, count: count)
    for (option, own) in zip(options, odds) {
      let values: [Double] = option.values + [1]
      for row in 0..<count {
        mean[row] += values[row] * own / total
        system[row][count] += weight * values[row] * ((option.isRight ? 1 : 0) - own / total)
        for column in 0..<count { system[row][column] += weight * values[row] * values[column] * own / total }
      }
    }
    for row in 0..<count {
      for column in 0..<count { system[row][column] -= weight * mean[row] * mean[column] }
    }
  }

  /// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
  private static func solution(of system: [[Double]]) -> [Double] {
    var rows: [[Double]] = system
    for pivot in rows.indices {
      rows[pivot] = rows[pivot].map { [divisor = rows[pivot][pivot]] in $0 / divisor }
      for row in rows.indices where row != pivot {
        rows[row] = zip(rows[row], rows[pivot]).map { [factor = rows[row][pivot]] in $0 - factor * $1 }
      }
    }
    return rows.map { $0[rows.count] }
  }
}
