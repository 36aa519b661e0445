import RingGeometry
import RingImaging

/// A rectangle that names an element, and the outline that is reported for it.
package struct NamedRest: Sendable {
  package let rect: Pose
  package let outline: Pose

  package init(rect: Pose, outline: Pose) { (self.rect, self.outline) = (rect, outline) }

  /// All that is taken to be the element.
  func bounds(in picture: Pyramid) -> Pose { rect.union(outline).clipped(to: picture.screen).bounds }
}

extension Transition {
  /// Follows an element that enters or leaves, and gives the first verdict that fits of scale, slide and fade.
  ///
  /// Nil if it only moves, and rests elsewhere at the other end.
  ///
  /// - Parameter frames: Two at least. The element rests in the last if it enters, and else in the first.
  package init?(_ kind: Kind, at rest: NamedRest, frames: [TimedPyramid], isStepped: Bool) {
    let outward: [TimedPyramid] = kind == .exit ? frames : frames.reversed()
    let (own, other): (Pyramid, Pyramid) = (outward[0].pyramid, outward[outward.count - 1].pyramid)
    let bounds: Pose = rest.bounds(in: own)
    let track = SpriteTrack(
      on: Page(under: bounds, in: own, other: other), through: outward.map(\.pyramid),
      freedoms: Freedom.allCases)
    let passage = Passage(track, outline: rest.outline, screen: own.screen)
    if passage.verdict == .slide {
      let way: SIMD2<Double> = passage.way.to.centre - rest.outline.centre
      // It may have been lost before it came to rest, so it is sought further on too.
      let distancesPx: StrideThrough<Double> = stride(
        from: way.length / 2, through: way.length + MotionLimits.reachLengths * bounds.size.min(),
        by: bounds.cellPx(forCount: MotionLimits.fineCellCount))
      if bounds.lookIsShifted(
        by: distancesPx.map { $0 * way / max(way.length, Pose.stillPx) }, from: own, to: other)
      {
        return nil
      }
    }
    var stops: [Course.Stop] = outward.indices.map { index in
      var stop = Course.Stop(
        time: outward[index].time, match: passage.match(at: index), isEmpty: track.isEmpty[index],
        isAbsent: index > passage.lastShown
          && (track.isEmpty[index] || passage.hasDwindled || index == frames.count - 1))
      // That none of a fade shows is a measurement, where the place of something unseen is not.
      if stop.isAbsent, stop.match == nil, passage.verdict == .fade {
        stop.match = Match(pose: rest.outline, opacity: 0)
      }
      return stop
    }
    var route = Route(from: rest.outline, to: passage.farPose)
    if kind == .entrance { (stops, route) = (stops.reversed(), route.reversed) }
    let course = Course(kind: kind, route: route, stops: stops, isStepped: isStepped)
    let broken: (verdict: Verdict, doubt: Doubt?) =
      isStepped ? (.cut, nil) : (.inconclusive, .conflictingEvidence)
    var fault: (verdict: Verdict, doubt: Doubt?)? =
      course.fault(snap: .cut) ?? (passage.breaksOff || passage.popsAtRest ? broken : nil)
    // A single pose away from the rest is taken for the far end, but a slow recorder may have missed all before it.
    if fault?.verdict == .cut, !isStepped, passage.verdict != .fade, !passage.popsAtRest, !course.pace.isAmple
    {
      fault = (.inconclusive, .tooFewFrames)
    }
    self = course.transition(fault?.verdict ?? passage.verdict, doubt: fault?.doubt)

    // A panel that opens downwards pushes the page under it along, so that the other picture does not show that page.
    guard [.reveal, .stretch].contains(track.freedom) && passage.verdict == .scale || course.lostCount > 1
    else { return }
    let shut: Pose = rest.outline.spanning(
      rest.outline.sides.lowHalf, SIMD2(rest.outline.sides.z, rest.outline.sides.y + 1))
    let opening = Route(from: shut, to: rest.outline)
    let pushed = Transition(
      pushing: 3, along: kind == .exit ? opening.reversed : opening, frames: frames, isStepped: isStepped)
    guard pushed.verdict == .scale else { return }
    self = pushed
    self.kind = kind
  }
}
