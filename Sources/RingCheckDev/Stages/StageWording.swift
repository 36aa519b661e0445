import Foundation
import RingGeometry
import RingJudge
import RingSearch

extension Features {
  /// A model's score, and each measurement that it weighs.
  func line(_ name: String, model: LinearModel<Kind>) -> String {
    "  \(name) \(model.score(self).text): "
      + Kind.allCases.map { "\($0.rawValue) \(self[$0].text)" }.joined(separator: ", ")
  }
}

extension Reading {
  var line: String {
    "  network: scale \(margin.text), flight \(flightLogOdds.text), likeliest fake \(fake.rawValue)"
  }
}

extension Pose {
  var sizeText: String {
    shape == .ring ? String(format: "%.0f", diameter) : String(format: "%.0f×%.0f", width, height)
  }

  var text: String { "\(sizeText) px at " + String(format: "(%.0f, %.0f)", x, y) }
}

extension Double {
  var text: String { String(format: "%.2f", self) }
}

extension ClosedRange<Double> {
  var text: String { "\(lowerBound.text) to \(upperBound.text) s" }
}
