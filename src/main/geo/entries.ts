export const geoJobs = []
