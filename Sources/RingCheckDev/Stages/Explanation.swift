import RingGeometry
import RingSearch

/// How far an expected transition got through the stages of a search.
struct Explanation {
  enum Stage: String, CaseIterable {
    case noEpisode = "no episode"
    case noRest = "no rest"
    case notMeasured = "pair not measured"
    case notJudged = "pair not judged"
    case unlikely = "lost to \"no transition\""
    case outdone = "lost to another pair"
    case judged
  }

  let stage: Stage
  let detail: String
  /// As it was reported.
  private(set) var transition: Transition?

  var text: String { "\(stage.rawValue): \(detail)" }

  init(of expected: ExpectedTransition, steps: SearchLog.Steps) {
    let own: [Pairing] = steps.pairings.filter { expected.isTimed(as: $0.episode) }
    let scores: [Double] = zip(steps.judged, steps.linkFeatures).filter { expected.matches($0.0.pair) }.map {
      LinearModel.link.score($0.1)
    }
    let lacking: Pose? = [
      (expected.route.from, own.flatMap(\.departures)), (expected.route.to, own.flatMap(\.arrivals)),
    ]
    .first { rest, found in !found.contains { expected.matches($0.pose, rest: rest) } }?.0
    let pairScore: Double? = own.flatMap(\.pairs).filter(expected.matches).map(\.score).max()
    if let choice: Choice = steps.choices.first(where: { $0.transition.map(expected.matches) == true }),
      let taken: Transition = choice.transition
    {
      (stage, transition) = (.judged, taken)
      detail = "\(taken.doubt?.rawValue ?? taken.verdict.rawValue), with a score of \(choice.score.text)"
    } else if let score: Double = scores.max() {
      (stage, detail) = (score > 1 ? .outdone : .unlikely, "it scores \(score.text)")
    } else if own.isEmpty {
      (stage, detail) = (.noEpisode, "no two stills lie on either side of it")
    } else if let lacking {
      (stage, detail) = (.noRest, "\(lacking.text) was not proposed")
    } else {
      (stage, detail) =
        pairScore.map { (.notJudged, "it scores \($0.text)") } ?? (
          .notMeasured, "it is not among the likeliest"
        )
    }
  }
}
