import RingGeometry

/// A scene of a `MotionSituation`, with its right answer in pixels and seconds.
package struct MotionScene: Sendable {
  package struct Truth: Sendable {
    package let element: String
    package let kind: Transition.Kind
    /// The first is the one that was drawn. Any others are fair too.
    package let verdicts: [Verdict]
    package let curve: Curve
    /// When it begins to show, and when it is within 1% of rest or ceases to show.
    package let seconds: ClosedRange<Double>
    /// Its distinct frames in flight, where much of it shows.
    package let samples: [Sample]
  }

  package var scene: Scene
  package internal(set) var elements: [NamedElement] = []
  /// For each named mover, what each of its legs is.
  var roles: [(mover: Int, element: String, legs: [(kind: Transition.Kind, verdict: Verdict)])] = []

  /// Consecutive seeds go through all the situations in turn.
  package init(seed: Int) {
    self.init(
      MotionSituation.allCases[Int(seed.magnitude % UInt(MotionSituation.allCases.count))], seed: seed)
  }

  package init(_ situation: MotionSituation, seed: Int) {
    var stager = MotionStager(seed: seed)
    self = stager.staged(situation)
  }

  /// On the screen of the other samples, with a spring of 0.4 s that starts as the test acts.
  package init(reference situation: MotionSituation) {
    var stager = MotionStager(seed: 3)
    stager.useReferenceScreen()
    self = stager.staged(situation)
  }

  init(scene: Scene) { self.scene = scene }

  package var truth: [Truth] {
    roles.flatMap { role in
      let mover: Mover = scene.movers[role.mover]
      return zip(mover.legs, role.legs).map { leg, own in
        let end: Double = leg.curve.time(whenWithin: 0.01)
        let shown: [Sample] = scene.exposures.filter { $0.sceneTime > leg.curve.start && $0.sceneTime < end }
          .map { ($0.time, mover.state(at: $0.sceneTime)) }
          .filter { $1.pose.share(within: scene.screen) > 0.5 }
          .map { Sample(time: $0, pose: scene.inPixels($1.pose), opacity: $1.opacity) }
        let isThin: Bool = own.verdict != .cut && shown.count < Scene.minFramesToJudge
        return Truth(
          element: role.element, kind: own.kind,
          verdicts: [own.verdict] + (isThin || own.verdict == .slideSnap ? [.inconclusive] : []),
          curve: leg.curve,
          seconds: leg.curve.start...max(end, leg.curve.start), samples: own.verdict.isReal ? shown : [])
      }
    }
  }
}
