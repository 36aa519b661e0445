/// The measurements that one decision weighs. Their names head the columns of its table.
package protocol Feature: CaseIterable, Hashable, RawRepresentable<String>, Sendable {}

/// A value for each feature of a decision.
package struct Features<Kind: Feature>: Sendable {
  /// In the order of `Kind.allCases`.
  package let values: [Double]

  package init(_ value: (Kind) -> Double) { values = Kind.allCases.map(value) }

  package subscript(feature: Kind) -> Double { zip(Kind.allCases, values).first { $0.0 == feature }?.1 ?? 0 }
}

/// Weighs the measurements of one option. `make fit` finds the weights.
package struct LinearModel<Kind: Feature>: Sendable {
  package let bias: Double
  package let weights: Features<Kind>

  package init(bias: Double, weight: (Kind) -> Double) { (self.bias, weights) = (bias, Features(weight)) }

  /// The log odds of the option, against none.
  package func score(_ features: Features<Kind>) -> Double {
    zip(weights.values, features.values).reduce(bias) { $0 + $1.0 * $1.1 }
  }
}
