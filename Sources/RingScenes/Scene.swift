import RingGeometry

/// A made-up screen recording whose right answer is known. Lengths are points, and times seconds.
package struct Scene: Sendable, Hashable {
  /// A sheet between the backdrop and the rings. It shows while the first ring is at its largest.
  package struct Scrim: Sendable, Hashable {
    package var colour: Colour
    package var opacity: Double

    package init(colour: Colour = .black, opacity: Double = 0.4) {
      self.colour = colour
      self.opacity = opacity
    }
  }

  /// The backdrop moving up under its title bar.
  package struct Scroll: Sendable, Hashable {
    package var distancePt: Double
    package var curve: Curve
    /// The timing of its way back, if it returns.
    package var returnCurve: Curve?

    package init(distancePt: Double, curve: Curve) {
      self.distancePt = distancePt
      self.curve = curve
    }

    func offsetPt(at time: Double) -> Double {
      distancePt * (min(curve.progress(at: time), 1) - min(returnCurve?.progress(at: time) ?? 0, 1))
    }
  }

  /// A page that slides in from the right, as the backdrop slides a little to the left under it.
  package struct Push: Sendable, Hashable {
    /// The share of the width that the covered page moves, as on iOS.
    private static let parallax: Double = 0.3

    package var page: Backdrop
    package var widthPt: Double
    package var curve: Curve

    package init(page: Backdrop, widthPt: Double, curve: Curve) {
      self.page = page
      self.widthPt = widthPt
      self.curve = curve
    }

    /// How far right of its rest each page is.
    func shiftsPt(at time: Double) -> (old: Double, new: Double) {
      Self.shifts(at: min(curve.progress(at: time), 1), width: widthPt)
    }

    /// The same for a `progress` from 0 to 1, in the unit of `width`.
    static func shifts(at progress: Double, width: Double) -> (old: Double, new: Double) {
      (-parallax * progress * width, (1 - progress) * width)
    }
  }

  /// The dot that a recorder draws under a finger. It lifts at `time`.
  package struct Touch: Sendable, Hashable {
    package var pose: Pose
    package var time: Double

    package init(pose: Pose, time: Double) {
      self.pose = pose
      self.time = time
    }
  }

  package var widthPt: Double
  package var heightPt: Double
  package var pixelsPerPoint: Double = 1
  package var durationSeconds: Double
  /// Back to front.
  package var rings: [SceneRing]
  package var backdrop: Backdrop = Backdrop()
  package var scrim: Scrim?
  package var scroll: Scroll?
  package var push: Push?
  /// Back to front.
  var covers: [Cover] = []
  package var props: [Prop] = []
  /// Back to front, over the props.
  var movers: [Mover] = []
  package var touches: [Touch] = []
  var bar: Bar?
  package var recorder: Recorder = Recorder()
  /// What to search it for. The truth leaves out transitions of other shapes.
  package var shapes: Set<Shape> = [.ring]
  /// The name of the situation that was staged in it, if any.
  var situation: String?
  package internal(set) var distractions: [Distraction] = []

  /// Rounded to an even number, as codecs need.
  package var widthPx: Int { 2 * Int((widthPt * recorder.stretch * pixelsPerPoint / 2).rounded()) }
  package var heightPx: Int { 2 * Int((heightPt * pixelsPerPoint / 2).rounded()) }
  /// Before the recorder stretches it.
  var drawnWidthPx: Int { 2 * Int((widthPt * pixelsPerPoint / 2).rounded()) }

  /// On a plain light screen at one pixel a point. By default it lasts until a little after the last step.
  package init(
    widthPt: Double = 390, heightPt: Double = 700, durationSeconds: Double? = nil, rings: [SceneRing]
  ) {
    self.widthPt = widthPt
    self.heightPt = heightPt
    self.rings = rings
    self.durationSeconds = durationSeconds ?? (rings.flatMap(\.steps).map(\.finishTime).max() ?? 0.6) + 0.4
  }

  /// A 220 pt timer over a scrim, which goes to a 50 pt ring in the corner on a spring of 0.6 s.
  package static func reference(_ motion: Motion, pixelsPerPoint: Double = 1) -> Scene {
    let step: Step = Step(
      motion, to: Pose(x: 341, y: 49, diameter: 50), curve: Curve(kind: .spring, start: 0.5, duration: 0.6))
    let timer: SceneRing = SceneRing(
      RingStyle(label: "0:45"), at: Pose(x: 195, y: 350, diameter: 220), steps: [step])
    var scene: Scene = Scene(durationSeconds: 2, rings: [timer])
    scene.pixelsPerPoint = pixelsPerPoint
    scene.scrim = Scrim()
    return scene
  }

  /// A 240x320 px scene of about a second, for quick tests: a 120 px ring goes to a 40 px one.
  package static func small(_ motion: Motion, style: RingStyle = RingStyle()) -> Scene {
    let step: Step = Step(
      motion, to: Pose(x: 196, y: 44, diameter: 40),
      curve: Curve(kind: .easeInOut, start: 0.305, duration: 0.4))
    let ring: SceneRing = SceneRing(style, at: Pose(x: 100, y: 210, diameter: 120), steps: [step])
    return Scene(widthPt: 240, heightPt: 320, durationSeconds: 1.1, rings: [ring])
  }

  /// The times of the frames that the recorder keeps.
  package var frameTimes: [Double] { exposures.map(\.time) }

  var exposures: [Exposure] {
    let all: [Exposure] = recorder.exposures(until: durationSeconds)
    guard recorder.writesOnlyChanges else { return all }
    let moments: [[Moment]] = all.map { $0.sceneTimes.map { Moment(of: self, at: $0) } }
    return all.indices.filter { index in
      index == 0 || index == all.count - 1 || moments[index].contains { $0 != moments[index - 1][0] }
        || moments[index - 1].last != moments[index - 1].first
    }.map { all[$0] }
  }
}
