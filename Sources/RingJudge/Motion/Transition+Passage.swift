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
    let page = Page(under: bounds, in: own, other: other)
    let pushes: Bool = bounds.makesRoom(from: other, to: own)
    let track: SpriteTrack = page.bestTrack(through: outward.map(\.pyramid), isPushed: pushes)
    let passage = Passage(track, outline: rest.outline, screen: own.screen)
    if passage.verdict == .slide, !pushes,
      bounds.comesToRest(along: passage.way.to.centre - rest.outline.centre, from: own, to: other)
    {
      return nil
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
      course.isBeyondDoubt ? (.cut, nil) : (.inconclusive, .conflictingEvidence)
    var fault: (verdict: Verdict, doubt: Doubt?)? =
      course.fault(snap: .cut) ?? (passage.breaksOff || passage.popsAtRest ? broken : nil)
    // A single pose away from the rest is taken for the far end, but a slow recorder may have missed all before it.
    if fault?.verdict == .cut, !isStepped, passage.verdict != .fade, !passage.popsAtRest, !course.pace.isAmple
    {
      fault = (.inconclusive, .tooFewFrames)
    }
    self = course.transition(fault?.verdict ?? passage.verdict, doubt: fault?.doubt)

    // A neighbour also makes room for a row that is cut in, and then that row is at its rest all along.
    let isHidden: Bool = track.overlays.dropLast().contains {
      $0?.placement.lengthPx ?? .infinity > MotionLimits.creepShare * bounds.size.min()
    }
    guard pushes, isHidden, !verdict.isReal || verdict == .scale,
      let panel = Transition(kind, ofPanel: rest.outline, on: page, frames: frames, isStepped: isStepped)
    else { return }
    self = panel
  }
}

extension Page {
  /// Against the pictured page, unless a flat one serves better.
  ///
  /// - Parameter isPushed: Whether what lies in the element's place makes room for it, and so is not what lies under it.
  fileprivate func bestTrack(through pictures: [Pyramid], isPushed: Bool) -> SpriteTrack {
    let pictured = SpriteTrack(on: self, through: pictures)
    guard isPushed || !pictured.isPlain else { return pictured }
    let flat = SpriteTrack(on: flattened, through: pictures)
    let isBetter: Bool =
      isPushed
      ? flat.isPlain || !pictured.isPlain
      : flat.overlays[pictures.count - 1] == nil && (flat.isPlain || flat.quality > pictured.quality)
    return isBetter ? flat : pictured
  }
}
