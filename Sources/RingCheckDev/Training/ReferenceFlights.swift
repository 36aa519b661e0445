import RingAlignment
import RingImaging
import RingMotion
import RingScenes

/// A few drawn flights for which training stores its outputs. A test maps and reads them again, so it fails if the
/// map or the network has changed and the weights have not.
enum ReferenceFlights {
  static func maps() -> [FlightMap] {
    [Scene.small(.scale), .smallBox(.slideCrossfade), .smallRecropped(.scale), .smallText(.crossfade)].map {
      scene in
      let (pool, truth): (PicturePool, TrueTransition) = (PicturePool(), scene.namedTruth[0])
      let route = Route(from: truth.from.bounds, to: truth.to.bounds)
      let frames: [TimedPyramid] = scene.frames().map {
        TimedPyramid(time: $0.time, pyramid: Pyramid(of: $0.picture, pool: pool))
      }
      return FlightMap(route, frames: frames.distinct(along: route))
    }
  }

  static func examples() -> [Example] { maps().map { Example($0, name: "reference", fold: 0, answers: []) } }
}
