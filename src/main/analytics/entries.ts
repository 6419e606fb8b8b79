export const reportJobs = []
